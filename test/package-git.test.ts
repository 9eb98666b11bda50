/** The package, installed from a git URL. npm builds it anew for each install. */
import { pathToFileURL } from "node:url";
import { beforeAll, describe } from "vitest";
import { optionalProgram } from "../scripts/programs.mjs";
import { installsFrom, outputOf, workshop } from "./package-helpers.ts";

const git = optionalProgram("Git", ["git"]);

describe.runIf(git)("from a git URL", () => {
  const { folder, source } = workshop();
  beforeAll(() => {
    const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
    for (const step of ["init", "add .", "commit --no-verify --message Sixfold"]) {
      outputOf(source, [git, ...settings.flatMap((setting) => ["-c", setting]), ...step.split(" ")]);
    }
  });
  installsFrom(folder, () => `git+${pathToFileURL(source)}`);
});
