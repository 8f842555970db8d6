// A plain static host that serves the built app under a sub-path, with no Leeway server behind it.
import { once } from "node:events";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

const SUB_PATH = "/lab/leeway";

/** Resolves once it listens, by default on a free port. */
export async function startStaticHost(port = 0) {
  const files = serveStatic({ root: "dist/app", rewriteRequestPath: (path) => path.slice(SUB_PATH.length) });
  const server = serve({ fetch: new Hono().use(`${SUB_PATH}/*`, files).fetch, hostname: "127.0.0.1", port });
  await once(server, "listening");
  function stop() {
    server.closeAllConnections();
    server.close();
  }
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}
