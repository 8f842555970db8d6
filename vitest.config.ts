import { defineConfig } from "vitest/config";
import { kernels } from "./scripts/kernels-plugin.ts";
import { version } from "./scripts/version.ts";

export default defineConfig({
  define: version,
  plugins: [kernels()],
  // The limit catches a hang; speed is measured in bench/.
  test: { include: ["test/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
