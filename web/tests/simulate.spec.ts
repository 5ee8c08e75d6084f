import { expect, native, test } from "./support.js";

test("a seeded match has the native program's results and lengths", async ({ app, page }) => {
  await app.open();
  await page.getByRole("tab", { name: "Simulate" }).click();
  await page.getByLabel("X is played by").selectOption("Random");
  await page.getByLabel("O is played by").selectOption("Easy");
  await app.retype("Games", "500");
  await page.getByText("More settings").click();
  await app.retype("Seed", "7");
  await app.press("Run the match");
  await expect(app.status).toContainText("Finished. This is the last of 500 games.");

  const expected = native("simulation", "-x", "random", "-o", "easy", "--games", "500", "--seed", "7");
  await expect(page.locator("dd small")).toHaveText([expected.x_wins, expected.ties, expected.o_wins].map(String));
  await page.getByText("As a table").click();
  const rows = (await page.locator(".numbers tbody tr").allInnerTexts()).map((row) => row.split("\t").map(Number));
  expect(Object.fromEntries(rows.map(([moves, ...games]) => [moves, games.reduce((a, b) => a + b)]))).toEqual(
    expected.lengths,
  );
  await expect(page.getByTitle(`5 moves: ${expected.lengths[5]} games`, { exact: true })).toBeVisible();

  await app.press("Explore the last game");
  await expect(app.headline).toHaveText(/wins|tie/);
});

test("the chart is live, and a match that is stopped keeps its games", async ({ app, page }) => {
  await app.open("board=4x4&view=simulate");
  await app.retype("Games", "1000000000");
  await app.press("Run the match");
  const progress = page.getByText("of 1,000,000,000 games");
  await expect(progress).not.toHaveText(await progress.innerText());
  await app.press("Stop the match");
  await expect(app.status).toContainText(`Stopped after ${(await progress.innerText()).split(" ")[0]} game`);
  await expect(app.thinking).toBeHidden();
});

test("a match can start from the user's position", async ({ app, page }) => {
  await app.open("board=XX./OO./...&turn=O&view=simulate");
  await page.getByText("More settings").click();
  await page.getByLabel("Start from the position").check();
  await app.press("Run the match");
  await expect(page.locator("dd small")).toHaveText(["0", "0", "1,000"]);
});

test("the settings outlast a visit to the last game, and a faulty one comes into sight", async ({ app, page }) => {
  await app.open("board=XX./OO./...&turn=O&view=simulate");
  await page.getByText("More settings").click();
  await app.retype("Seed", "7");
  await page.getByLabel("Start from the position").check();
  await app.press("Run the match", "Explore the last game");
  await page.getByRole("tab", { name: "Simulate" }).click();
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await expect(page.getByLabel("Start from the position")).toBeChecked();
  await app.retype("Games", "20");
  await app.press("Run the match");
  await expect(page.locator("dd small")).toHaveText(["0", "0", "20"]);

  await app.retype("Seed", "-1");
  await page.getByText("More settings").click();
  await app.press("Run the match");
  await expect(page.getByLabel("Seed")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("0");
});
