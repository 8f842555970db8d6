import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";

const port = Number(process.env.LEEWAY_TEST_PORT ?? 4817);
const baseURL = `http://127.0.0.1:${port}/lab/leeway/`;

export default defineConfig({
  testDir: "e2e",
  // The limits catch a hang; speed is measured in bench/.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: process.env.CI ? 2 : undefined,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    actionTimeout: 30_000,
    // A page on campus.test is outside a secure context, like one on a classroom's network.
    launchOptions: launchOptions("--host-resolver-rules=MAP campus.test 127.0.0.1"),
  },
  webServer: { command: `node e2e/static-host.js ${port}`, url: baseURL },
});
