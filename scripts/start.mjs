/** `npm start`: sets up, then becomes the `sixfold` command, so that signals and exit status are its own. */
import { build } from "./build.mjs";
import { install } from "./install.mjs";

const shell = process.ppid;

install();
await build();

if (process.env.npm_lifecycle_event === "start") {
  // npm runs scripts at the package's root, but a path such as --save's means the user's folder.
  process.chdir(process.env.INIT_CWD ?? ".");

  // npm passes SIGTERM to its shell, and Debian's dies of it without passing it on to us.
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}

await import("../dist/cli.js");
