import { beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../../core/refusal.ts";
import { Watched } from "../platform/watched.ts";
import { Presenter } from "./presenter.ts";

const moving = vi.hoisted(() => []);
vi.mock("../platform/motion.ts", () => ({
  pause() {},
  rested: () => new Promise((rest) => moving.push(rest)),
}));
beforeEach(() => {
  moving.length = 0;
});

const THROW = { type: "throw", seat: 0, faces: [1] };
const definition = { narrate: () => "" };
const stepAt = (n) => ({
  header: { id: "m" },
  n,
  definition,
  view: { phase: "throwing" },
  record: n ? THROW : null,
});
const tick = () => new Promise((done) => setImmediate(done));

async function rest() {
  await tick();
  while (moving.length > 0) {
    moving.shift()();
    await tick();
  }
}

function presented(play = async () => {}) {
  const link = {
    latest: new Watched(stepAt(0)),
    online: new Watched({ isConnected: true }),
    play: vi.fn(play),
  };
  const presenter = new Presenter(link);
  return { link, presenter, scene: presenter.scene, stop: presenter.follow() };
}

const refusing = (code) => async () => {
  throw new Refusal(code, "No.");
};

test("a second press does nothing, before the answer or while the dice fly", async () => {
  const { link, presenter, scene } = presented();
  presenter.press(THROW);
  presenter.press(THROW);
  link.latest.set(stepAt(1));
  await tick();
  presenter.press(THROW);
  expect(scene.value).toMatchObject({ n: 0, flying: THROW, busy: true });
  await rest();
  expect(scene.value).toMatchObject({ n: 1, flying: null, busy: false });
  expect(link.play.mock.calls).toEqual([[THROW, 0]]);
});

test("the link hears of a last throw once it has landed, and before it is celebrated", async () => {
  const { link, scene } = presented();
  const heard = [];
  link.onLanded = () => heard.push(scene.value);
  link.latest.set({ ...stepAt(1), view: { phase: "over" } });
  await rest();
  expect(heard).toMatchObject([{ n: 1, flying: null, landed: THROW, isFinale: false, busy: true }]);
});

test.each([
  [3, [0, 1, 2, 3]],
  [6, [0, 1, 6]],
])("of %i moves that come at once, it shows %j", async (moves, expected) => {
  const { link, scene } = presented();
  const shown = new Set();
  scene.watch(({ n }) => shown.add(n));
  for (let n = 1; n <= moves; n++) link.latest.set(stepAt(n));
  await rest();
  expect([...shown]).toEqual(expected);
});

test("a screen that has gone is shown no result", async () => {
  const { link, scene, stop } = presented();
  link.latest.set(stepAt(1));
  stop();
  await rest();
  expect(scene.value.n).toBe(0);
});

test.each(["stale", "too-soon"])("a bet that is %s holds back its throw, with no complaint", async (code) => {
  const { link, presenter, scene } = presented(refusing(code));
  presenter.press({ type: "bet", seat: 0, amount: 40 }, THROW);
  await rest();
  expect(link.play).toHaveBeenCalledOnce();
  expect(scene.value).toMatchObject({ problem: undefined, busy: false });
});

test("a complaint goes when the connection is back, or the table moves", async () => {
  const { link, presenter, scene } = presented(refusing("unavailable"));
  const cures = [
    () => link.online.set({ isConnected: true }),
    () => link.latest.set({ ...stepAt(1), record: { type: "bet" } }),
  ];
  for (const cure of cures) {
    presenter.press(THROW);
    await rest();
    link.online.set({ isConnected: false });
    expect(scene.value.problem.message).toBe("No.");
    cure();
    await rest();
    expect(scene.value.problem).toBeUndefined();
  }
});
