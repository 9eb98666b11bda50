import { Hono } from "hono";
import { etag } from "hono/etag";
import { type AppFolder, PAGE } from "./app-folder.ts";

/** Serves the built web app. Its routes are after the `#`, so an unknown path is a 404. */
export function staticApp(files: AppFolder): Hono {
  return new Hono()
    .get("*", etag(), (context) => {
      const file = files.find(context.req.path === "/" ? PAGE : context.req.path);
      if (file) return file.response(context.req.header("Accept-Encoding"));
      return context.text("There is no such page.\n", 404, { "Cache-Control": "no-store" });
    })
    .all("*", (context) => context.text("Only GET and HEAD work here.\n", 405, { Allow: "GET, HEAD" }));
}
