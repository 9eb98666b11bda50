/** `npm start`: sets up, then becomes the `sixfold` command, so that signals and exit status are its own. */
import { build } from "./build.mjs";
import { install } from "./install.mjs";

install();
build();

// npm runs scripts at the package's root, but a path such as --save's means the user's folder.
if (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

await import("../dist/cli.js");
