import { createHash } from "node:crypto";
import type { AppFile } from "./app-file.ts";

export const POLICY_HEADER = "Content-Security-Policy";

const policies = new WeakMap<AppFile, string>();

/** The content security policy: files from this server, and inline only the page's own script and styles. */
export function policyFor(page: AppFile): string {
  const policy = policies.get(page) ?? writePolicy(new TextDecoder().decode(page.content));
  policies.set(page, policy);
  return policy;
}

export function writePolicy(html: string): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashesOf("script", html)].join(" "),
    ["style-src 'self'", ...hashesOf("style", html)].join(" "),
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

function hashesOf(tag: string, html: string): string[] {
  const blocks = html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, "gs"));
  return [...blocks].flatMap(([, text]) =>
    text ? `'sha256-${createHash("sha256").update(text).digest("base64")}'` : [],
  );
}
