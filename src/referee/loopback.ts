/** Whether a URL's hostname leads to the computer that uses it, and so to no other device. */
export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
