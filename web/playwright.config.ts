import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// No test measures time. The limits are long, so that only a hang reaches them, even on a busy machine.
export default defineConfig({
  testDir: "tests",
  outputDir: "../build-web/test-results",
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
  timeout: 240_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: 2,
  maxFailures: 5,
  forbidOnly: true,
  reporter: "list",
  webServer: {
    command: "../scripts/web",
    // The group becomes the variable below.
    wait: { stdout: /Open (?<ttt4_page>\S+)/ },
    timeout: 900_000,
  },
  use: {
    baseURL: process.env.TTT4_PAGE,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
