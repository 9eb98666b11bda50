import { spawn } from "node:child_process";

/** Asks the desktop to open `address`. Many servers have no desktop, so a failure is only a hint. */
export function openBrowser(address: string): void {
  const [program, ...args] = opener();
  const hint = (): void => console.error("No browser could be opened, so open the address in one yourself.");
  try {
    // Detached, so that Ctrl-C here does not end a browser that this started.
    spawn(program, [...args, address], { detached: true, stdio: "ignore" })
      .on("error", hint)
      .on("exit", (status) => status && hint())
      .unref();
  } catch {
    hint();
  }
}

function opener(): [string, ...string[]] {
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  if (process.env.WSL_DISTRO_NAME) return ["rundll32.exe", "url.dll,FileProtocolHandler"];
  return ["xdg-open"];
}
