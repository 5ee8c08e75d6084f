/** Prints the figures of docs/performance.md. Run it with `npm run bench`. */
import { spawnSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { built, expect, native, programPath, test } from "./support.js";

const ROUNDS = 9;

test.describe.configure({ mode: "default" });

/** Runs a script in the page, and gives its milliseconds: elapsed, and of the page's thread on the processor. */
async function measure(browser: Browser, page: Page, script: string) {
  await browser.startTracing(page, { categories: ["blink.user_timing"] });
  await page.evaluate(`(async () => { performance.mark("start"); await ${script}; performance.mark("end"); })()`);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const [start, end] = ["start", "end"].map((mark) => traceEvents.find(({ name }: { name: string }) => name === mark));
  return { elapsed: (end.ts - start.ts) / 1000, cpu: (end.tts - start.tts) / 1000 };
}

function nativeCpuTime(text: string) {
  const words = ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "-", programPath("analyze"), "solve", "--no-book", text];
  const [user, system] = String(spawnSync("bash", words).stderr).split(" ");
  return 1000 * (Number(user) + Number(system));
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
const summary = (times: number[]) =>
  `median ${median(times).toFixed(1)} ms (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`;

test("searching, against the native program", async ({ browser, page }) => {
  const bundle = buildSync({
    entryPoints: ["../bindings/wasm/module/ttt4.ts"],
    bundle: true,
    write: false,
    globalName: "library",
  });
  await page.addScriptTag({ content: bundle.outputFiles[0]?.text });
  const bytes = built("module/ttt4.wasm").join();
  await page.evaluate(`library.Ttt4.load(new Uint8Array([${bytes}])).then((loaded) => { window.ttt4 = loaded; })`);

  const { cpu } = await measure(browser, page, 'ttt4.scoreMoves("4x4")');
  console.log(`every move of 4x4, as the first call: ${cpu.toFixed(1)} ms of CPU time`);
  for (const text of ["7x7 k=5", "4x8 k=4", "connect4"]) {
    const [natively, inPage]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      natively.push(nativeCpuTime(text));
      const script = `(window.result = ttt4.solve("${text}", { noBook: true }))`;
      inPage.push((await measure(browser, page, script)).cpu);
    }
    expect(await page.evaluate("result.nodes")).toBe(native("analyze", "solve", "--no-book", text).nodes);
    const ratio = (median(inPage) / median(natively)).toFixed(2);
    console.log(`${text}, CPU time: ${ratio}× native; ${summary(inPage)} against ${summary(natively)}`);
  }
});

for (const [what, keys, awaited] of [
  ["every result", "results=1", ".board:has(.last) .hint"],
  ["the perfect reply", "o=perfect", ".last .mark.O"],
] as const)
  test(`from the first click on a fresh page to ${what} on the board`, async ({ app, browser, page }) => {
    const times = [];
    for (let cell = 0; cell < 16; cell++) {
      await app.open(`board=4x4&${keys}`);
      await page.waitForTimeout(1000); // as a person would
      const click = `new Promise((resolve) => {
        const look = () => document.querySelector("${awaited}") && resolve();
        new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
        document.querySelectorAll(".cell")[${cell}].click();
      })`;
      times.push(await measure(browser, page, click));
    }
    console.log(`${what}, elapsed: ${summary(times.map((time) => time.elapsed))}`);
    console.log(`${what}, CPU time of the page's thread: ${summary(times.map((time) => time.cpu))}`);
  });
