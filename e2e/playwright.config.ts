import { defineConfig } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "./support/chromium.ts";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts" },
    { name: "pictures", testDir: "pictures", testMatch: "*.pictures.ts" },
  ],
});
