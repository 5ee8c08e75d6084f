import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { type App, built, expect, inProject, test } from "./support.js";

// Users have stored links like these. Add to them, and never change one.
const LINKS = JSON.parse(readFileSync(inProject("web/tests/links.json"), "utf8"));

async function save(app: App, kind: string) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(`Save as ${kind}`)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("links of version 1 open, and are written, as they always were", async ({ app, page }) => {
  for (const { link, rewritten = link, text, marks, seats, results = false, view = "Play" } of LINKS) {
    await page.goto(`./${link}`);
    await app.expectMarks(marks);
    await expect(page.getByRole("tab", { selected: true })).toHaveText(view);
    if (view === "Play") await expect(page.getByRole("switch")).toBeChecked({ checked: results });
    for (const [index, seat] of seats?.entries() ?? [])
      await expect(page.getByLabel("is played by").nth(index)).toHaveValue(seat);
    await app.press("Share or save");
    await expect(page.getByLabel("Text", { exact: true })).toHaveValue(text);
    expect(new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash).toBe(rewritten);
    await app.press("Close");
  }
});

test("reload, Back and Forward keep the game", async ({ app, page }) => {
  await app.open("board=3x3&moves=1,5&o=perfect");
  await app.play("2");
  await app.expectMarks("XXO/.O./...");
  await page.reload();
  await app.expectMarks("XXO/.O./...");
  await app.press("New game");
  await page.goBack();
  await app.expectMarks("XXO/.O./...");
  await page.goBack();
  await app.expectMarks("X../.O./...");
  await page.goForward();
  await app.press("Undo");
  await page.reload();
  await app.press("Redo");
  await app.expectMarks("XXO/.O./...");
});

test("a bad link names its cause, and loses no game", async ({ app, page }) => {
  await app.open("board=3x3&k=3&moves=5");
  for (const [link, cause] of [
    ["v=2&board=3x3", "version 2"],
    ["v=1&boa", "no board="],
    ["v=1&board=27x3", "from 1 to 26"],
    ["v=1&board=3x3&moves=1,1", "taken"],
    ["v=1&board=3x3&moves=1&at=2", "ends after move 1"],
    ["v=1&board=3x3&at=-1", "must be a number"],
    ["v=1&board=3x3&o=<i>me</i>", "o= is “<i>me</i>”"],
    ["v=1&board=3x3&board=4x4", "board= twice"],
    ["v=1&board=3x3+%23&moves=1", "has a “#”"],
    ["v=1&board=3x3%00", "NUL"],
  ] as const) {
    await page.evaluate((hash) => location.assign(`#${hash}`), link);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await app.hash()).toBe("#v=1&board=3x3&k=3&moves=5");
  }
  await app.expectMarks(".../.X./...");

  await app.open("board=3x3&k=9");
  await expect(page.getByRole("alert")).toContainText("k must be");
  await app.play("1");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a game is saved as text that opens again, and as a picture", async ({ app, page, context, browserName }) => {
  test.skip(browserName === "firefox", "Playwright hears of no download in Firefox");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("board=4x4&k=3&moves=9,a&results=1");
  await app.expectCell("5", /win in 3/);
  await app.press("Share or save", "Copy the link");
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  const [text, svg, png] = [await save(app, "text"), await save(app, "SVG"), await save(app, "PNG")];
  expect([text.name, svg.name, png.name]).toEqual(["ttt4-4x4.txt", "ttt4-4x4.svg", "ttt4-4x4.png"]);
  expect(text.bytes.toString()).toBe("..../..../..../.... k=3 moves=9,a\n");
  expect(svg.bytes.toString()).toMatch(/^<svg.*>W3<.*<\/svg>\s*$/s);
  expect(png.bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.bytes.readUInt32BE(20)).toBe(1200);
  expect(png.bytes.length).toBeGreaterThan(20_000); // more than a blank one

  await app.press("Close", "New game");
  await app.bring(text.bytes);
  await app.expectMarks("..../..../XO../....");
});

test("the page is one file of under 800 KB gzipped, which also works from the disk", async ({ app, page }) => {
  const bytes = gzipSync(built("site/index.html")).length;
  console.log(`The page is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThan(800_000);
  await page.goto(`${pathToFileURL(inProject("build-web/site/index.html"))}#v=1&board=3x3&k=3&moves=1,5&o=perfect`);
  await app.play("2");
  await app.expectMarks("XXO/.O./...");
  expect(await app.hash()).toBe("#v=1&board=3x3&k=3&moves=1,5,2,3&o=perfect");
});

test("Share has what is on the screen, under Set up and Simulate too", async ({ app, page }) => {
  await app.open("board=3x3&moves=5&view=explore");
  await app.press("Set up");
  await app.play("1");
  expect(await app.shared()).toMatchObject({
    text: "O../.X./... k=3",
    link: "#v=1&board=O../.X./...&k=3&view=explore",
  });
  await app.press("Cancel");

  await page.getByRole("tab", { name: "Simulate" }).click();
  await app.press("Run the match");
  await expect(app.status).toContainText("Finished");
  const [marks, { link }] = [await app.marks(), await app.shared()];
  await app.open(link.replace("#v=1&", ""));
  await app.expectMarks(marks);
  await expect(app.headline).toHaveText(/wins|tie/);
});
