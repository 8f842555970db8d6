import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { kernels } from "./scripts/kernels-plugin.ts";
import { version } from "./scripts/version.ts";

export default defineConfig({
  // Relative addresses let any static host serve the app from any sub-path.
  base: "./",
  define: version,
  plugins: [react(), kernels()],
  worker: { format: "es", plugins: () => [kernels()] },
  build: { outDir: "dist/app", manifest: true, reportCompressedSize: false },
});
