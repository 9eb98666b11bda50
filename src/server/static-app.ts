import { type Context, Hono } from "hono";
import { etag } from "hono/etag";
import { type AppFolder, PAGE } from "./app-folder.ts";
import { meantRoute, notFoundPage, wayHome } from "./not-found.ts";
import { POLICY_HEADER, writePolicy } from "./policy.ts";

/** Serves the built web app. */
export function staticApp(files: AppFolder): Hono {
  return new Hono()
    .get("*", etag(), (context) => {
      const file = files.find(context.req.path === "/" ? PAGE : context.req.path);
      return file ? file.response(context.req.header("Accept-Encoding")) : answerStray(context);
    })
    .all("*", (context) => context.text("Only GET and HEAD work here.\n", 405, { Allow: "GET, HEAD" }));
}

function answerStray(context: Context): Response {
  const url = new URL(context.req.url);
  const route = meantRoute(url);
  context.header("Cache-Control", "no-store");
  if (route) return context.redirect(wayHome(url) + route);
  const page = notFoundPage(wayHome(url));
  return context.html(page, 404, { [POLICY_HEADER]: writePolicy(page) });
}
