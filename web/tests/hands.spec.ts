import { expect, test } from "./support.js";

test("a double click is one action, but for a button that steps", async ({ app, page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright sends Firefox two single clicks");
  await app.open("board=6x7&k=4&rules=gravity&moves=1,2");
  await app.cell("column 4 row 1").dblclick();
  expect(await app.hash()).toMatch(/moves=1,2,4$/);
  await app.button("Undo").dblclick();
  expect(await app.hash()).toMatch(/at=1$/);

  await app.press(/^Change the game/);
  await app.button(/^Home game/).dblclick();
  await app.expectMarks("..../..../..../....");

  await page.getByRole("tab", { name: "Simulate" }).click();
  await app.retype("Games", "1000000000");
  await app.press("Run the match");
  await expect(page.getByText("of 1,000,000,000 games")).toBeVisible();
  await app.button("Stop the match").dblclick();
  await expect(app.status).toContainText("Stopped after");
});

test("a key that is held is one action", async ({ app, page }) => {
  await app.open("board=6x7&k=4&rules=gravity");
  await app.cell("column 4 row 1").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await app.hash()).toMatch(/moves=4$/);
});

test("nobody moves while the arrow keys pass through the players", async ({ app, page }) => {
  await app.open("board=3x3&moves=1,4,2,5");
  const seat = page.getByLabel("X is played by");
  for (let count = 0; count < 5; count++) await seat.press("ArrowDown");
  await expect(seat).toHaveValue("perfect");
  expect(await app.hash()).toMatch(/moves=1,4,2,5$/);
  await seat.press("Escape");
  await expect(seat).toHaveValue("human");
  for (const key of ["End", "ArrowUp", "Enter"]) await seat.press(key);
  await expect.poll(() => app.hash()).toMatch(/moves=1,4,2,5,3&x=perfect$/);
});

test("the focus of a button that goes away moves to what comes next", async ({ app, page }) => {
  const use = (name: string | RegExp) => app.button(name).press("Enter");
  await app.open("board=3x3&moves=5,2,8");
  await use("Review so far");
  await expect(app.button(/^Move 1/)).toBeFocused();
  await app.bring("3x3 k=9");
  await use("Dismiss");
  await expect(app.cell("1")).toBeFocused();

  await app.open("board=3x3&moves=1,5,2,4,9&at=3&o=perfect");
  await use("let the computer move");
  await app.expectMarks("XXO/.O./...");
  await expect(page.locator(".stage :focus")).toHaveCount(1);

  await app.open("board=5x5&k=3&view=explore");
  await use(/^Show all/);
  await expect(page.locator(".tree li:nth-child(17) button").first()).toBeFocused();
  await app.bring("3x3\n2x2 k=2\n");
  await use("Close the list of positions");
  await expect(page.locator(".tree :focus")).toHaveCount(1);
});

test("sides are swapped in one press", async ({ app, page }) => {
  await app.open("board=3x3&moves=1,4,2,5&o=perfect");
  await app.press("Swap sides");
  await expect(page.getByLabel("O is played by")).toHaveValue("human");
  await app.expectMarks("XXX/OO./...");
});

test("a game between two levels can be paused", async ({ app, page }) => {
  const replies = await app.holdReplies();
  await app.open("board=3x3&moves=5,1,9,3,2&x=perfect&o=perfect");
  await replies.waitFor(1);
  await app.press("Pause");
  await replies.passAll();
  await expect(app.status).toContainText("Paused");
  await page.waitForTimeout(1000); // two moves' time
  await app.expectMarks("OXO/.X./..X");
  await app.press("Resume");
  await expect(app.headline).toHaveText("It’s a tie");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("the computer's move is scrolled into view", async ({ app }) => {
    await app.open("board=26x26&k=5&moves=z1,a1,z2,a3,z3,a5,z4&o=medium");
    await app.expectCell("z5", "O, last move");
    await expect(app.cell("z5")).toBeInViewport({ ratio: 1 });
  });

  test("on its side it shows the whole board", async ({ app, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    for (const keys of ["board=4x4", "board=6x7&k=4&rules=gravity", "board=15x15&k=5"]) {
      await app.open(keys);
      for (const part of [app.cells.first(), app.cells.last(), app.headline, app.button("Undo")])
        await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});
