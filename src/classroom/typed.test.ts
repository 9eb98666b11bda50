import fc from "fast-check";
import { expect, test } from "vitest";
import { CODES, readCatalogue } from "../../scripts/catalogue.mjs";
import { csvOfResults } from "./results.ts";
import { MOST_CHARACTERS, MOST_RESULTS, readTyped } from "./typed.ts";

const told = ({ results }) => results.map(({ name, rolls }) => `${name} ${rolls}`.trim());
const problemsOf = ({ problems }) => problems.map(({ line, refusal }) => `${line}: ${refusal.message}`);

const good = [
  [["Gruppe 7 12"], ["Gruppe 7 12"]],
  [
    ["Ana Mesa 12", "Mesa 7 9"],
    ["Ana Mesa 12\nMesa 7 9", "Ana Mesa 12, Mesa 7 9"],
  ],
  [
    ["April 12", "Julio 9"],
    ["April 12, Julio 9", "12 April, 9 Julio"],
  ],
  [["Red Team 7 12"], ["Red Team 7: 12", "Red Team 7\t12"]],
  [
    ["Red Team 12", "Red Team 9", "Red Team 14"],
    ["Red Team 12, 9, 14", "Red Team 12 9 14"],
  ],
  [
    ["Red Team 12", "Lisa Paar 9"],
    ["Red Team 12, Lisa Paar 9", "Red Team 12\nLisa Paar 9"],
  ],
  [
    ["7号 12", "8号 9"],
    ["7号 12\n8号 9", "7号12次，8号9次"],
  ],
  [["7号小明 12", "8号小红 9"], ["7号小明12次，8号小红9次"]],
  [["7号 Ann 12", "8号 Bo 9"], ["7号 Ann 12, 8号 Bo 9"]],
  [
    ["Ann 12"],
    [
      "Name,Score,Rolls\nAnn,85,12",
      "姓名,成绩,次数\nAnn,85,12",
      "Nombre,Tiradas,Resultado\nAnn,12,bien",
      "Name,Score,Desk\nAnn,12,30",
    ],
  ],
  [["مارسيل 12", "Ana de Mayo 9", "July 20"], ["مارسيل 12\nAna de Mayo 9\nJuly: 20"]],
  [["Ann Table 7 12"], ["Ann,Table 7,12", "Ann, Table 7, 12"]],
  [["Red Team 2 12"], ["Red Team 2,12"]],
  [["Ann 9 17"], ["1,Ann 9,17", "Name,Rolls\nAnn 9,17"]],
  [["Ann Y 12"], ["Ann Y 12", "7, Ann Y, 12"]],
  [["12", "9", "20", "14"], ["12, 9 and 20, 14"]],
  [["第7组 12"], ["第7组 12", "第7组：12次"]],
  [
    ["小红 9", "小红 17"],
    ["小红 9，17", "小红 9、17", "小红9，17", "小红 9次，17次", "小红9和17", "小红，9，17", "7，小红，9，17"],
  ],
  [
    ["عمر 9", "عمر 17"],
    ["عمر ٩، ١٧", "عمر ٩،١٧", "عمر ٩ و١٧", "عمر 9 و 17", "7،عمر،9،17"],
  ],
  [
    ["12", "9", "20"],
    [
      "12 9 20",
      "12,9,20",
      "12, 9 and 20.",
      "12, 9 und 20 Würfe",
      "12, 9 y 20 tiradas",
      "12;9;20",
      "12\t9\t20",
      "12|9|20",
      "12-9-20",
      "12. 9. 20.",
      "12/9/20",
      "[12, 9; 20]",
      "１２、９、２０",
      "12，9，20。",
      "١٢، ٩، ٢٠",
      "\ufeffRolls\r\n12\r\n\r\n9\r\n20\r\n",
      'Würfe\r"12"\r9.0\r20,00',
      "12 rolls\n9 rolls\n20 rolls",
      "1. 12\n2) 9\n- 20",
      "trial,winner,rolls\n1,0,12\n2,0,9\n3,0,20",
    ],
  ],
  [
    ["Ann Lee 12", "李 9"],
    [
      "Ann Lee 12\n李 9",
      "Ann Lee: 12, 李：9",
      "Name Age Rolls\nAnn Lee 11 12\n李 11 9",
      "Ann Lee - 12\n李 = 9",
      "12 Ann Lee, 9 李",
      "Ann Lee 12,李 9",
      "12\tAnn Lee\n9\t李",
      "Ann\tLee\t12\n李\t\t9",
      "sep=;\nNr;Schüler;Würfe\n1;Ann Lee;12,0\n;;\n2;李;9",
      "Timestamp,Name,Age,Number of rolls\n1/2/2026 10:00,Ann Lee,11,12\n1/2/2026 10:01,李,11,9",
      "Name\tRolls\nAnn Lee\t12\n李 9",
      "Name,Rolls\nAnn Lee,12\nRolls;Name\n9;李",
      "| Name | Rolls |\n|---|---|\n| Ann Lee | 12 |\n| 李 | 9 |",
    ],
  ],
  [
    ["Ann 12", "Ann 9"],
    [
      "Ann 12 9",
      "Ann 12 AND 9",
      "Ann 12 THROWS 9 Throws",
      "Ann: 12, 9",
      "Ann 12, 9",
      "Ann 12,9",
      "Name,Rolls\nAnn 12, 9",
      "Name,Game 1,Game 2\nAnn,12,9",
      "Ann\t12, 9",
      "7\tAnn\t12\t9",
      "Name,Score 1,Score 2,Total rolls\nAnn,12,9,21",
      "Name Guess Rolls\nAnn 10 12\nAnn: 20, 9",
      "Rolls,Pupils\n12,Ann\n9,Ann",
      "Name,Game 6,Game 7\nAnn,12,9",
      "Name,Game 1,Game 2,Total rolls,Average\nAnn,12,9,21,10.5",
      "Name,Monday,Friday,Total\nAnn,12,9,21",
      "Name,Total\nAnn,12\nAnn,9",
      "Nombre;Edad;Tiradas\nAnn;11;12\nAnn;11;9",
      "姓名,年龄,次数\nAnn,11,12\nAnn,11,9",
      "Nombre\tPredicción\tResultado\nAnn\t10\t12\nAnn\t20\t9",
      "N.º;Curso;Nombre;Estimación;Real\n7;8;Ann;10;12\n8;8;Ann;20;9",
      "Name;Tipp;Vermutung;Geschätzte Würfe;Ergebnis\nAnn;10;10;10;12\nAnn;20;20;20;9",
      "座号,姓名,预测次数,结果\n7,Ann,10,12\n8,Ann,20,9",
      "الرقم\tالاسم\tالتوقع\tالنتيجة\n7\tAnn\t10\t12\n8\tAnn\t20\t9",
      "Name,Age,Guess,Actual\nAnn,11,10,12\nAnn,11,20,9",
      "Student ID,Student,Predicted rolls,Rolls\n123,Ann,10,12\n123,Ann,20,9",
      "Game,Name,Count\n7,Ann,12\n8,Ann,9",
    ],
  ],
  [["Pupil 7 12"], ["Pupil 7,12", "Pupil 7, 12", "Pupil 7 12", "Pupil 7: 12", "Name,Rolls\nPupil 7,12"]],
  [['Lee, "Al" 12'], ['"Lee, ""Al""",12', 'Lee, "Al"\t12']],
].flatMap(([results, texts]) => texts.map((text) => [text, results]));

test.each(good)("%j is read", (text, results) => {
  const typed = readTyped(text);
  expect([told(typed), problemsOf(typed)]).toEqual([results, []]);
});

test.each(CODES)("the example in %s is read", (code) => {
  const typed = readTyped(readCatalogue(code).get("class-board.example"));
  expect(typed.results.map(({ rolls }) => rolls)).toEqual([12, 9, 17, 21]);
});

test.each([
  ["5", /5 rolls cannot be/],
  ["Bo 12, 5", /5 rolls cannot be/],
  ["0", /too little/],
  ["-12", /negative/],
  ["12.5", /fraction/],
  ["Bo;12,7", /fraction/],
  ["1O", /not a plain number/],
  ["1e3", /not a plain number/],
  ["1001", /too much.* 6 to 1,000/],
  ["Total\t56", /several games/],
  ["Promedio\t14", /several games/],
  ["المعدل\t14", /several games/],
  ["Class 7B, 25 December", /has no number/],
  ["Maths Year 8", /has no number/],
  ["Friday, March 25", /has no number/],
  ["Friday December 25", /has no number/],
  ["Date: December 25", /has no number/],
  ["Montag, 25. Dezember", /has no number/],
  ["25 de abril", /has no number/],
  ["٢٥ ديسمبر", /has no number/],
  ["Year 8", /"Year 8" has no number/],
  ["Bo\tLee", /"Bo Lee" has no number/],
  ["Bo", /"Bo" has no number/],
  [`${"x".repeat(25)} 12`, /too long/],
])("%j gets a message that names its line, and the other lines count", (line, cause) => {
  const typed = readTyped(`Rolls\n8\n\n${line}\n9`);
  expect(told(typed)).toEqual(["8", "9"]);
  expect(problemsOf(typed)).toEqual([expect.stringMatching(new RegExp(`^4: .*${cause.source}`))]);
});

test.each(["Rolls\tFrequency\n8\t3", "Rolls\tNumber of pupils\n8\t7", "Würfe;Anzahl\n8;3", "Rolls\n8 x3"])(
  "the tally %j is refused, as each of its rows would count once",
  (text) => {
    const typed = readTyped(text);
    expect([told(typed), problemsOf(typed)]).toEqual([[], [expect.stringMatching(/^2: .*tally/)]]);
  },
);

test("a first line with a number is no heading", () => {
  expect(problemsOf(readTyped("Ann 5"))).toHaveLength(1);
});

test("the board's own CSV is read back, without other games' rows", () => {
  const results = ["Ann", "=1+1", "007", 'a, "b"', "a;b", ""].map((name, n) => ({ name, rolls: 6 + n }));
  const others =
    "m,t,dice-roller,1,Ann,1,19,90,6 6\nr,t,unique-six,1,Ann,1,6,,1 2\nr,t,unique-six,1,Bo,0,5,,1";
  const typed = readTyped(csvOfResults(results) + others);
  expect(typed.results).toEqual(results);
  expect(typed.problems.map(({ line }) => line)).toEqual([8, 9, 10]);
});

test("what passes a limit is refused by line", () => {
  const typed = readTyped("12\n".repeat(MOST_RESULTS + 5));
  expect(typed.results).toHaveLength(MOST_RESULTS);
  expect(problemsOf(typed)).toEqual([expect.stringMatching(/^20001: .*20,000/)]);
  expect(problemsOf(readTyped("1".repeat(MOST_CHARACTERS + 1)))).toEqual([
    expect.stringMatching(/2,000,000/),
  ]);
});

test("any text gives results that can be, or problems", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'0126 ,;:"\t\n-.aé|', "Rolls", "Name"), maxLength: 30 });
  const isSound = (text) =>
    readTyped(text).results.every(({ rolls }) => Number.isInteger(rolls) && rolls >= 6 && rolls <= 1000);
  fc.assert(fc.property(texts, isSound), { seed: 6, numRuns: 1000 });
});
