import { fail, readJson } from "./run.mjs";

/** Under any other Node, npm leaves out a part of the build tools without a word. */
export function requireSupportedNode() {
  const ranges = readJson("package.json").engines.node.split("||").map(readRange);
  const [major, minor] = process.versions.node.split(".").map(Number);
  const holds = (from) => (major === from.major ? minor >= from.minor : from.isOpen && major > from.major);
  if (ranges.some(holds)) return;
  const wanted = ranges.map(
    (from) => `${from.major}.${from.minor} or ${from.isOpen ? "later" : `a later ${from.major}`}`,
  );
  fail(
    `Sixfold needs Node ${wanted.reverse().join(", or ")}. This is Node ${process.versions.node}.\n` +
      "Install a newer one from https://nodejs.org, and run this again.",
  );
}

/** Reads "^20.19.0" or ">=22.12.0". Nothing is installed yet that could. */
function readRange(range) {
  const [major, minor] = range.match(/\d+/g).map(Number);
  return { major, minor, isOpen: range.includes(">=") };
}
