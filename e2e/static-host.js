// A plain static host that serves the built app under a sub-path, with no Leeway server behind it.
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

const SUB_PATH = "/lab/leeway";
const app = new Hono().use(
  `${SUB_PATH}/*`,
  serveStatic({ root: "dist/app", rewriteRequestPath: (path) => path.slice(SUB_PATH.length) }),
);
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.argv[2]) });
