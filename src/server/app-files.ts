// Serves the built app from memory, so that a rebuild beside a running server cannot mix two builds.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { brotliCompress, gzipSync } from "node:zlib";
import type { Context, Handler } from "hono";
import { getMimeType } from "hono/utils/mime";

/** Tells the app that a server stands behind it; on a static host the tag is absent. */
const SERVER_TAG = '<meta name="leeway-server" content="1" />';

/** Anything larger is mostly images, which Brotli would labour over for nothing. */
const BROTLI_BYTES = 1_000_000;

/** A body that many will ask for, and that is therefore compressed once. */
export class SharedBody {
  private gzipped?: Buffer;
  private brotli?: Buffer | "begun";
  private etag?: string;

  constructor(
    private readonly content: Buffer,
    private readonly type: string,
    private readonly caching = "no-cache",
  ) {}

  send(c: Context): Response {
    this.etag ??= `W/"${createHash("sha256").update(this.content).digest("base64url")}"`;
    const headers = {
      "content-type": this.type,
      "cache-control": this.caching,
      etag: this.etag,
      vary: "accept-encoding",
    };
    if (c.req.header("if-none-match") === this.etag) return c.body(null, 304, headers);
    const [body, encoding] = this.encoded(c.req.header("accept-encoding") ?? "");
    return new Response(body as BodyInit, {
      headers: { ...headers, ...(encoding && { "content-encoding": encoding }) },
    });
  }

  /** Brotli is smaller but slow to make, so gzip stands in until it is done. */
  private encoded(accepted: string): [body: Buffer, encoding?: string] {
    if (accepted.includes("br") && this.content.length <= BROTLI_BYTES) {
      if (this.brotli instanceof Buffer) return [this.brotli, "br"];
      if (!this.brotli)
        brotliCompress(this.content, (_, body) => {
          this.brotli = body;
        });
      this.brotli = "begun";
    }
    if (!accepted.includes("gzip")) return [this.content];
    this.gzipped ??= gzipSync(this.content);
    return [this.gzipped, "gzip"];
  }
}

export function appFiles(folder: string): Handler {
  const files = new Map<string, SharedBody>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (name.startsWith(".") || !statSync(path).isFile()) continue;
    const address = `/${name.replaceAll(sep, "/")}`;
    let content = readFileSync(path);
    if (name.endsWith(".html")) content = Buffer.from(content.toString().replace("<head>", `<head>${SERVER_TAG}`));
    // An asset's name holds the hash of its content.
    const caching = address.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
    files.set(address, new SharedBody(content, getMimeType(name) ?? "application/octet-stream", caching));
  }
  return (c) => files.get(c.req.path === "/" ? "/index.html" : c.req.path)?.send(c) ?? c.notFound();
}
