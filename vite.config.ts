import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { checks, kernels } from "./scripts/kernels-plugin.ts";
import { pages } from "./scripts/pages-plugin.ts";
import { version } from "./scripts/version.ts";

/**
 * The scripts of a participant, each with all that it imports and no earlier one has taken. Few scripts mean few
 * requests, and compress better. A lesson's phone has no use for the database, and the database none for React.
 */
const SCRIPTS = {
  shell: ["ui/main.ts", "store/random-id.ts", "study/items.ts", "words/index.ts", "zustand/esm/vanilla.mjs"],
  react: ["ui/mount.tsx", "zustand/esm/react.mjs", "react-dom/index.js"],
  page: ["study/slider-settings.ts", "answers/typed-number.ts", "participant/frame.tsx", "slider/slider.tsx"],
  store: ["participant/opening.ts"],
  participant: ["participant/participant-app.tsx"],
};

const groups = Object.entries(SCRIPTS).map(([name, roots], rank) => ({
  name,
  test: (id: string) => roots.some((root) => id.endsWith(root)),
  priority: Object.keys(SCRIPTS).length - rank,
}));

export default defineConfig({
  // Relative addresses let any static host serve the app from any sub-path.
  base: "./",
  define: version,
  plugins: [react(), kernels(), pages({ "index.html": "store", "lesson.html": "react" })],
  worker: { format: "es", plugins: () => [kernels()], rolldownOptions: { checks } },
  build: {
    outDir: "dist/app",
    manifest: true,
    reportCompressedSize: false,
    rolldownOptions: { checks, output: { codeSplitting: { groups } } },
  },
});
