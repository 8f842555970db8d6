import { defineConfig } from "vite";
import { kernels } from "./scripts/kernels-plugin.ts";
import { version } from "./scripts/version.ts";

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
      input: { leeway: "src/cli/main.ts", worker: "src/cli/worker.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
