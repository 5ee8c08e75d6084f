import axe from "axe-core";
import { type App, expect, test } from "./support.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function expectAccessible({ page }: App) {
  if (await page.evaluate("!window.axe")) await page.evaluate(axe.source);
  const { violations } = (await page.evaluate("axe.run({ resultTypes: ['violations'] })")) as axe.AxeResults;
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.failureSummary} ${node.html}`)),
  ).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")).toBe(0);
}

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
] as const) {
  test.describe(`${colorScheme}, on a ${device === PHONE ? "phone" : "desktop"}`, () => {
    test.use({ colorScheme, ...device });
    test.skip(({ browserName }) => browserName === "firefox" && device === PHONE, "Firefox cannot be made dark");

    test("axe finds nothing in playing and seeing", async ({ app }) => {
      await app.open("board=3x3&moves=5,2,1,9,4,6,7&results=1");
      await expect(app.button("Try again from move 2")).toBeVisible();
      await expectAccessible(app);
      await app.press("Move 4: O 9");
      await app.expectCell("8", "free, tie");
      await expectAccessible(app);
      await app.press("Why?");
      await expect(app.headline).toHaveText("X wins in 3");
      await app.press("Next step");
      await expectAccessible(app);
      await app.open("board=8x8&k=4&rules=gravity&results=1");
      await app.expectCell("column 1 row 8", /not proven/);
      await expectAccessible(app);
      await app.open("board=9x9&k=5&rules=renju&moves=c5,a1,d5,a3,e6,a9,e7,i1&numbers=1");
      await app.press("Review so far");
      await expect(app.page.getByRole("img", { name: /^The course/ })).toBeVisible();
      await expectAccessible(app);
    });

    test("axe finds nothing in exploring, simulating and the dialogs", async ({ app, page }) => {
      await app.open("board=3x3&view=explore");
      await app.bring("3x3 moves=5\nXO./..\n3x3\n");
      await app.press("O 2: X wins in 6");
      await app.bring("3x3 k=9");
      await expect(page.getByRole("alert")).toBeVisible();
      await expectAccessible(app);
      await app.press("Dismiss", "Set up");
      await expectAccessible(app);
      for (const dialog of ["Paste or open", /^Change the game/, "Share or save"]) {
        await app.press(dialog);
        await expectAccessible(app);
        await app.press("Close");
      }
      await page.getByRole("tab", { name: "Simulate" }).click();
      await app.press("Run the match");
      await expect(app.status).toContainText("Finished");
      await page.getByText("More settings").click();
      await page.getByText("As a table").click();
      await expectAccessible(app);
    });
  });
}

test.describe("by touch on a phone", () => {
  test.use(PHONE);
  test.skip(({ browserName }) => browserName === "firefox", "Playwright sends Firefox no taps");

  test("one tap plays a large cell", async ({ app }) => {
    await app.open("board=4x4");
    await app.cell("6").tap();
    await app.expectCell("6", "X, last move");
  });

  test("15×15 fits, and a tap aims before a second one plays", async ({ app, page }) => {
    await app.open("board=15x15&k=5");
    for (const corner of ["a1", "o15"]) await expect(app.cell(corner)).toBeInViewport({ ratio: 1 });
    await app.cell("g8").tap();
    await app.cell("h8").tap();
    await expect(page.getByText("Tap h8 again")).toBeVisible();
    expect(await app.marks()).not.toContain("X");
    await app.cell("h8").tap();
    await app.cell("o15").tap();
    await app.cell("o15").tap();
    await app.cell("a1").tap();
    await app.button("Cancel the tap").tap();
    await expect(page.getByText("Tap a1 again")).toBeHidden();
    expect(await app.hash()).toBe("#v=1&board=15x15&k=5&moves=h8,o15");
  });
});

test("by keyboard alone", async ({ app, page }) => {
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await app.open("board=4x4");
  await type("Tab Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await type("Tab Tab Enter");
  await app.expectMarks(".../.../...");
  await expect(app.button(/^Change the game/)).toBeFocused();

  await type("Tab Tab Tab ArrowLeft ArrowUp Enter ArrowDown ArrowRight Space End PageDown ArrowDown Enter Home PageUp");
  await app.expectMarks("X../.O./..X");
  await expect(app.cell("1")).toBeFocused();
  await type("Tab Enter Tab Tab Tab Space");
  await app.expectCell("9", "free, tie, best");

  await type("Tab Enter");
  await expect(app.headline).toHaveText("A tie");
  await type("Enter");
  await expect(page.getByText("1 of 7")).toBeVisible();
  await type("Tab Enter");
  await expect(app.cell("1")).toBeFocused();

  await type("Tab Tab Tab Tab Tab Tab ArrowRight");
  await expect(page.getByRole("tab", { name: "Explore", selected: true })).toBeFocused();
  await type("Tab Tab Enter Escape");
  await expect(app.button("Paste or open")).toBeFocused();
});

test("the theme follows the system until it is chosen, and the choice lasts", async ({ app, page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright cannot set Firefox's colour scheme");
  const expectTheme = (theme: string) => expect(page.locator("html")).toHaveCSS("color-scheme", theme);
  await app.open();
  await expectTheme("light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTheme("dark");
  await app.press("Use the light theme");
  await page.reload();
  await expect(app.headline).toBeVisible();
  await expectTheme("light");
});
