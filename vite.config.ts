import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { kernels } from "./scripts/kernels-plugin.ts";
import { version } from "./scripts/version.ts";

/** What a phone in a lesson needs of the participant's code. It has no use for the database. */
const SHARED_WITH_LESSONS = [
  "zustand/esm/react.mjs",
  "zustand/esm/vanilla.mjs",
  "store/api.ts",
  "store/random-id.ts",
  "study/slider-settings.ts",
  "participant/answers/typed-number.ts",
  "participant/frame.tsx",
  "slider/slider.tsx",
];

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
    // A participant gets four scripts instead of twenty: fewer requests, and they compress better.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"], priority: 4 },
            { name: "page", test: (id) => SHARED_WITH_LESSONS.some((path) => id.endsWith(path)), priority: 3 },
            { name: "store", test: /src[\\/]store[\\/](open-study|joining|recorder)\.ts/, priority: 2 },
            { name: "participant", test: /participant-app\.tsx/, priority: 1 },
          ],
        },
      },
    },
  },
});
