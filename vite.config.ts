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
  build: {
    outDir: "dist/app",
    manifest: true,
    reportCompressedSize: false,
    // A participant gets three scripts instead of twenty: fewer requests, and they compress better.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"], priority: 3 },
            { name: "store", test: /src[\\/]store[\\/](open-study|joining|recorder)\.ts/, priority: 2 },
            { name: "participant", test: /participant-app\.tsx/, priority: 1 },
          ],
        },
      },
    },
  },
});
