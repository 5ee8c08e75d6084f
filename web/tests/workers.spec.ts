import { expect, test } from "./support.js";

test("scores for an earlier position never land on a later one", async ({ app }) => {
  const replies = await app.holdReplies();
  await app.open("board=3x3&moves=1,5&results=1");
  await replies.waitFor(1);
  await app.play("2");
  await replies.passOne();
  await app.expectCell("4", "free");
  await replies.passAll();
  await app.expectCell("4", "free, loss in 2");
});

test("the computer's move for an earlier game never lands on a later one", async ({ app }) => {
  const replies = await app.holdReplies();
  await app.open("board=3x3&moves=1,5,2&o=perfect");
  await replies.waitFor(1);
  await expect(app.status).toContainText("Perfect is thinking");
  await app.cell("9").click({ force: true });
  await app.expectMarks("XX./.O./...");
  await app.press("Undo");
  await app.play("4");
  await replies.passOne();
  await app.expectMarks("X../XO./...");
  await replies.passAll();
  await app.expectMarks("X../XO./O..");
});

test("the computer can be stopped, and asked again", async ({ app }) => {
  const replies = await app.holdReplies();
  await app.open("board=3x3&moves=1,5,2&o=perfect");
  await replies.waitFor(1);
  await app.press("Stop");
  await expect(app.thinking).toBeHidden();
  await replies.passAll();
  await app.expectMarks("XX./.O./...");
  await app.press("let the computer move");
  await app.expectMarks("XXO/.O./...");
});

test("a search that is stopped can go on", async ({ app }) => {
  const replies = await app.holdReplies();
  await app.open("board=15x15&k=5&moves=h8&results=1");
  await replies.waitFor(1);
  await replies.passOne();
  await app.press("Stop");
  await expect(app.thinking).toBeHidden();
  await app.expectCell("a1", /not proven/);
  await app.press("Go on thinking");
  await expect(app.thinking).toBeVisible();
  await app.expectCell("a1", /not proven/);
});

test("the page plays on beside a search with no end, whose worker Stop ends", async ({ app, page }) => {
  let ended = 0;
  page.on("worker", (worker) => worker.on("close", () => ended++));
  await app.open("board=3x3&view=simulate");
  await app.retype("Games", "1000000000");
  await app.press("Run the match");
  await expect(page.getByText("of 1,000,000,000 games")).toBeVisible();
  await page.getByRole("tab", { name: "Play" }).click();
  await app.play("5", "1");
  await app.expectMarks("O../.X./...");
  expect(ended).toBe(0);
  await app.press("Stop");
  await expect.poll(() => ended).toBe(1);
});
