import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { appFiles } from "./app-files.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";

export function serve({ port, host }: { port: string; host: string }): void {
  const app = new Hono()
    .get("/api/health", (c) => c.json({ status: "ok" }))
    .get("*", appFiles(fileURLToPath(new URL("../app", import.meta.url))));
  const answer = getRequestListener(app.fetch);
  const server = createServer((request, response) => answer(request, response.setHeaders(SECURITY_HEADERS)));
  server.listen(Number(port), host, () => {
    console.log(`Leeway is running at http://${host}:${(server.address() as AddressInfo).port}/`);
  });
}
