// Compiles the AssemblyScript kernels and offers them as the module `virtual:kernels`, a base64 string.
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const ID = "virtual:kernels";
const SOURCES = ["src/models/kernels/assembly", "src/sampler/assembly", "src/stats/assembly"];
const CACHE = "node_modules/.cache/kernels";
const FLAGS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];

async function compile(sources: string[]): Promise<Buffer> {
  const hash = createHash("sha256").update(FLAGS.join());
  for (const source of sources) hash.update(readFileSync(source));
  const binary = join(CACHE, `${hash.digest("hex")}.wasm`);
  if (!existsSync(binary)) {
    const { default: asc } = await import("assemblyscript/asc");
    const partial = `${binary}.${randomUUID()}.wasm`;
    mkdirSync(CACHE, { recursive: true });
    const { error, stderr } = await asc.main([join(SOURCES[0], "index.ts"), "--outFile", partial, ...FLAGS]);
    if (error) throw new Error(`The kernels did not compile.\n${stderr}`);
    renameSync(partial, binary);
  }
  return readFileSync(binary);
}

/** A first build compiles the kernels, which is slow but no cause for the bundler to warn. */
export const checks = { bundlerTimings: false };

export function kernels(): Plugin {
  return {
    name: "leeway-kernels",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const sources = SOURCES.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
      return `export default "${(await compile(sources)).toString("base64")}";`;
    },
  };
}
