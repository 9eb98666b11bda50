/** Installs and builds whatever is missing or stale. With --force it builds in any case. */
import { build } from "./build.mjs";
import { install } from "./install.mjs";

install();
build({ force: process.argv.includes("--force") });
