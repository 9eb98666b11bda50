/** Installs and builds whatever is missing or stale. With --force it builds in any case. */
import { build } from "./build.mjs";
import { mendGlobalGitInstall } from "./global-git-install.mjs";
import { install } from "./install.mjs";

mendGlobalGitInstall();
install();
await build({ force: process.argv.includes("--force") });
