import { expect, test } from "vitest";
import { answerOf, checkTrial } from "../../../experiments/experiment.ts";
import { EXPERIMENTS } from "../../../experiments/index.ts";
import { Guesses, Pairs, Paths, Running } from "./board-charts.tsx";

const [sixFaces, twoDice, ruin] = EXPERIMENTS;

/** The elements of one kind, in what components without hooks give. */
function find(node, type) {
  if (Array.isArray(node)) return node.flatMap((each) => find(each, type));
  if (!node?.type) return type === "text" && node ? [node] : [];
  const inner = find(typeof node.type === "function" ? node.type(node.props) : node.props.children, type);
  return node.type === type ? [node, ...inner] : inner;
}

const texts = (node, type) => find(node, type).map((each) => find(each, "text").join(" "));

test("the closest guesses are told only with the answer, and all that are equally close", () => {
  const closest = (answer, names) => {
    const guesses = [14.6, 20, 14.8].map((guess, at) => ({ name: names[at] ?? "", guess }));
    return texts(Guesses({ experiment: sixFaces, guesses, answer }), "strong");
  };
  expect(closest(undefined, ["Ann", "Bo", "Cy"])).toEqual([]);
  expect(closest(answerOf(sixFaces), ["Ann", "Bo", "Cy"])).toEqual([
    "Closest: Ann and Cy, with 14.6 and 14.8",
  ]);
  expect(closest(answerOf(sixFaces), [])).toEqual(["Closest: 14.6 and 14.8"]);
});

test("the grid counts each throw by its first and second face, and rings the answer's six pairs", () => {
  const results = [
    [1, 2],
    [1, 2],
    [2, 1],
  ].map((faces) => ({ faces }));
  const ringed = (answer) =>
    find(Pairs({ experiment: twoDice, results, answer }), "td").filter(({ props }) => props.class);
  expect(texts(Pairs({ experiment: twoDice, results }), "tr").slice(1, 3)).toEqual([
    "1 0 2 0 0 0 0",
    "2 1 0 0 0 0 0",
  ]);
  expect([ringed(undefined).length, ringed(7).length]).toEqual([0, 6]);
});

test("the tables hold each path of money, and the running share of the pupils alone", () => {
  const results = [
    { name: "Ann", ...checkTrial(ruin, { faces: Array(6).fill([6, 1]).flat() }) },
    { name: "Bo", ...checkTrial(ruin, { faces: [1, 6, 1, 6] }) },
  ];
  expect(texts(Paths({ experiment: ruin, results }), "tr").slice(1)).toEqual([
    "Ann Won 2 3 4 5 6 7 8",
    "Bo Lost 2 1 0",
  ]);
  const running = Running({ experiment: ruin, results, simulated: [{ outcome: 0 }], isRevealed: false });
  expect(texts(running, "tr").slice(1)).toEqual(["1 100", "2 50"]);
});
