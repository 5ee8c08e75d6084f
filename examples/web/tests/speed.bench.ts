/** Prints the figures of docs/performance.md. Run it with `npm run bench`. */
import { buildSync } from "esbuild";
import { Ttt4 } from "../module/ttt4.js";
import { built, expect, native, test } from "./support.js";

const ROUNDS = 15;

test.describe.configure({ mode: "default" });

test("searching, against the native program", async ({ page }) => {
  const wasm = built("module/ttt4.wasm");
  const inNode = await Ttt4.load(wasm);
  const { outputFiles } = buildSync({
    entryPoints: ["module/ttt4.ts"],
    bundle: true,
    write: false,
    globalName: "library",
  });
  await page.addScriptTag({ content: outputFiles[0]?.text });
  await page.evaluate(
    `library.Ttt4.load(new Uint8Array([${wasm.join()}])).then((loaded) => { window.ttt4 = loaded; })`,
  );

  for (const text of ["4x4", "4x4 k=4"]) {
    const seconds = await page.evaluate<number>(`ttt4.scoreMoves("${text}").seconds`);
    console.log(`every move of ${text}, the first time in Chromium: ${(1000 * seconds).toFixed(1)} ms`);
  }
  for (const text of ["7x7 k=5", "4x8 k=4"]) {
    const times = { native: [] as number[], Chromium: [] as number[], Node: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      const { seconds, nodes } = native("analyze", "solve", text);
      const results = {
        Chromium: await page.evaluate<ReturnType<Ttt4["solve"]>>(`ttt4.solve("${text}")`),
        Node: inNode.solve(text),
      };
      expect([results.Chromium.nodes, results.Node.nodes]).toEqual([nodes, nodes]);
      times.native.push(seconds);
      times.Chromium.push(results.Chromium.seconds);
      times.Node.push(results.Node.seconds);
    }
    for (const [name, all] of Object.entries(times)) {
      const best = Math.min(...all);
      const ratio = (best / Math.min(...times.native)).toFixed(2);
      console.log(
        `${text}, ${name}: best ${(1000 * best).toFixed(1)} ms, ${ratio}× native; first ${(1000 * (all[0] ?? 0)).toFixed(1)} ms`,
      );
    }
  }
});

for (const [what, keys, awaited] of [
  ["every result", "results=1", ".cell.hint"],
  ["the perfect reply", "o=perfect", ".cell.last .mark.O"],
] as const)
  test(`from a click on the empty 4×4 to ${what} in the page`, async ({ app, page }) => {
    const times: number[] = [];
    for (let cell = 0; cell < 16; cell++) {
      await app.open(`board=4x4&${keys}`);
      await page.waitForTimeout(1000); // as a person would
      const time = await app.cells.nth(cell).evaluate(
        (button: HTMLElement, selector) =>
          new Promise<number>((resolve) => {
            const start = performance.now();
            const look = () =>
              document.querySelector(".cell.last") &&
              document.querySelector(selector) &&
              resolve(performance.now() - start);
            new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
            button.click();
          }),
        awaited,
      );
      times.push(time);
    }
    times.sort((a, b) => a - b);
    console.log(
      `${what}, on a fresh page: best ${times[0]?.toFixed(1)} ms, median ${times[8]?.toFixed(1)} ms, slowest ${times[15]?.toFixed(1)} ms`,
    );
  });
