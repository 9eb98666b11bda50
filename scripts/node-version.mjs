import { fail } from "./run.mjs";

/** The build tools need more than the built package. Under any other Node, npm leaves out a part of them without a word. */
export function requireSupportedNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(
    `Sixfold needs Node 22.12 or later, or 20.19 or a later 20. This is Node ${process.versions.node}.\n` +
      "Install a newer one from https://nodejs.org, and run this again.",
  );
}
