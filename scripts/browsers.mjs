import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, optionalProgram } from "./programs.mjs";
import { fail, succeeds, tool } from "./run.mjs";

const onWindows = (path) =>
  ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"]
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], path));

const CHROMIUM = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...onWindows("Google/Chrome/Application/chrome.exe"),
  ...onWindows("Microsoft/Edge/Application/msedge.exe"),
];

const FIREFOX = [
  "firefox",
  "firefox-esr",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  ...onWindows("Mozilla Firefox/firefox.exe"),
];

/** The path of the system's Chromium or Chrome, or else of one that is installed now. */
export async function chromium() {
  if (process.env.CHROMIUM_PATH) return chosen("CHROMIUM_PATH");
  const playwright = await import("@playwright/test");
  const find = () => findProgram([...CHROMIUM, playwright.chromium.executablePath()]);
  return (
    find() ||
    (installFromDebian() && find()) ||
    (installFromPlaywright() && find()) ||
    fail("The browser tests need Chromium or Chrome. Install one, or give its path in CHROMIUM_PATH.")
  );
}

/** Chromium without its windows, which opens a page for much less work. A chosen browser is not replaced by it. */
export function chromiumShell() {
  return process.env.CHROMIUM_PATH ? undefined : findProgram(["chromium-headless-shell"]);
}

/** The path of the system's Firefox, if it has one. */
export function firefox() {
  if (process.env.FIREFOX_PATH) return chosen("FIREFOX_PATH");
  return optional("Firefox", FIREFOX);
}

/** The path of WebKitGTK's driver, if the system has it and a virtual screen to run it on. */
export function webkit() {
  // Neither program can tell its version.
  const driver = optional("WebKit's driver (webkit2gtk-driver)", ["WebKitWebDriver"], existsSync);
  return driver && optional("The screen for WebKit (xvfb)", ["xvfb-run"], existsSync) && driver;
}

function optional(title, candidates, works) {
  try {
    return optionalProgram(title, candidates, works);
  } catch (error) {
    return fail(error.message);
  }
}

function chosen(variable) {
  const path = process.env[variable];
  return findProgram([path]) ?? fail(`${variable} is "${path}", which is not a browser that runs.`);
}

function installFromDebian() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (process.getuid?.() !== 0 || !/^ID=debian$/m.test(release)) return false;
  console.error("Installing Debian's Chromium…");
  // One source of packages that cannot be reached fails the update, but seldom the install.
  succeeds(["apt-get", "update", "-qq"]);
  return succeeds(["apt-get", "install", "-qq", "--no-install-recommends", "chromium"], {
    env: { DEBIAN_FRONTEND: "noninteractive" },
  });
}

function installFromPlaywright() {
  console.error("Installing Playwright's Chromium…");
  return succeeds(tool("@playwright/test", "install", "--no-shell", "chromium"));
}
