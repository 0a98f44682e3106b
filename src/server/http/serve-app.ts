import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { compress } from "hono/compress";
import { packageFile } from "../../files/package-files.js";

/** The built React app. The names of its assets change with their content. */
export function serveApp(app: Pick<Hono, "get">): void {
  app.get(
    "*",
    compress(),
    async (c, next) => {
      await next();
      const isAsset = c.res.ok && c.req.path.startsWith("/assets/");
      c.header("Cache-Control", isAsset ? "max-age=31536000, immutable" : "no-cache");
    },
    serveStatic({ root: packageFile("dist/web") }),
  );
}
