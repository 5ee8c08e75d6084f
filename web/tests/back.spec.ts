import { expect, test } from "./support.js";

for (const moment of [
  "back(); pass()",
  "pass(); back()",
  "pass(); setTimeout(back)",
  "addEventListener('popstate', pass, { once: true }); back()",
])
  test(`Back is one step back as the reply lands: ${moment}`, async ({ app, page }) => {
    const replies = await app.holdReplies();
    await app.open("board=3x3&moves=1,5&o=perfect");
    await app.play("2");
    await replies.waitFor(1);
    await page.evaluate(`{ const back = () => history.back(), pass = gate.held.shift(); ${moment}; }`);
    await app.expectMarks("X../.O./...");
    await replies.passAll();
    await expect.poll(() => app.hash()).toMatch(/moves=1,5,2(,3)?&at=2&o=perfect$/);
    await app.go(1, "XXO/.O./...");
  });

test("Back moves through the game, and keeps the settings", async ({ app, page }) => {
  await app.open("board=3x3");
  await app.play("5");
  await page.getByLabel("O is played by").selectOption("Perfect");
  await expect(app.headline).toHaveText("X to move");
  const afterReply = await app.marks();
  await page.getByRole("switch").check();
  await app.play("2");
  await expect(app.button(/^Move 4/)).toBeVisible();
  await app.go(-1, afterReply);
  await app.go(-1, ".../.../...");
  await expect(page.getByLabel("O is played by")).toHaveValue("perfect");
  await expect(page.getByRole("switch")).toBeChecked();
  expect(await app.hash()).toMatch(/moves=5,\d,2,\d&at=0&o=perfect&results=1$/);
});

test("Back after Undo is a further step back, and loses nothing", async ({ app }) => {
  await app.open("board=3x3");
  await app.play("5", "1", "9");
  await app.press("Undo");
  await app.go(-1, ".../.X./...");
  await app.go(1, "O../.X./...");
  await app.press("Redo");
  await app.expectMarks("O../.X./..X");
});

test("Back brings back the moves that another move wiped out, and the game before a new one", async ({ app }) => {
  await app.open("board=3x3");
  await app.play("5", "1", "9");
  await app.press("Undo");
  await app.play("3");
  await app.press("New game");
  await app.go(-1, "O.X/.X./...");
  await app.go(-1, "O../.X./...");
  await app.press("Redo");
  await app.expectMarks("O../.X./..X");
  await app.go(2, ".../.../...");
});

test("a link has its own settings, which Back leaves behind", async ({ app, page }) => {
  await app.open("board=3x3&moves=5");
  await page.evaluate(() => location.assign("#v=1&board=2x2&k=2&o=easy"));
  await expect(page.getByLabel("O is played by")).toHaveValue("easy");
  await app.go(-1, ".../.X./...");
  await expect(page.getByLabel("O is played by")).toHaveValue("human");
});
