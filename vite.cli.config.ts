import { readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { checks, kernels } from "./scripts/kernels-plugin.ts";
import { version } from "./scripts/version.ts";

const workers = readdirSync("src/cli")
  .filter((name) => name.endsWith("-worker.ts"))
  .map((name) => [name.replace(".ts", ""), `src/cli/${name}`]);

// Everything but the database drivers is bundled: a command starts sooner, and an install is small.
export default defineConfig({
  define: version,
  plugins: [kernels()],
  publicDir: false,
  ssr: { noExternal: true, external: ["better-sqlite3", "pg"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    reportCompressedSize: false,
    rolldownOptions: {
      checks,
      input: { leeway: "src/cli/main.ts", ...Object.fromEntries(workers) },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
