import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const find = (program: string) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

const chromium = {
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? find("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  },
};
// This channel drives an ordinary Firefox, by WebDriver BiDi. From 1.65 on, Playwright needs a command that
// Firefox ESR 153 lacks.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? find("firefox-esr || command -v firefox") },
} as const;

// No test measures time. The limits are long, so that only a hang reaches them, even on a busy machine.
export default defineConfig({
  testDir: "tests",
  outputDir: "../build-web/test-results",
  projects: [
    { name: "chromium", testMatch: "*.spec.ts", use: chromium },
    // The module's tests run in Node, and need no second browser.
    { name: "firefox", testMatch: "*.spec.ts", testIgnore: "module.spec.ts", use: firefox },
    { name: "bench", testMatch: "*.bench.ts", use: chromium },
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
  },
});
