import { expect, native, test } from "./support.js";

test("the switch gives every free cell the native program's result and distance", async ({ app, page }) => {
  await app.open("board=4x4&moves=9,a");
  await page.getByRole("switch", { name: "Results" }).check();
  await expect(app.status).toContainText("With best play, X wins in 3.");
  const { moves } = native("analyze", "moves", "4x4 moves=9,a");
  expect(moves).toHaveLength(14);
  for (const { name, winner, plies, best } of moves)
    await app.expectCell(name, `free, ${winner === "X" ? "win" : "loss"} in ${plies}${best ? ", best" : ""}`);
  await expect(app.signs("5")).toContainText("Winin 3");

  await app.play("1");
  await expect(app.status).toContainText("With best play, O wins in 5.");
  await app.expectCell("5", /win in 5, best/);
  await page.getByRole("switch").uncheck();
  await app.expectCell("5", "free");
});

test("Connect Four is proven from its first move", async ({ app }) => {
  await app.open("board=6x7&k=4&rules=gravity&results=1");
  await expect(app.status).toContainText("With best play, X wins in 41.");
  await app.open("board=6x7&k=4&rules=gravity&moves=4,4,4,4,4,4,3,2&results=1");
  await expect(app.status).toContainText("With best play, X wins in 33.");
});

test("answers fill in as they arrive, and guesses look unlike proofs", async ({ app }) => {
  const replies = await app.holdReplies();
  // Every move but the block loses to O's four; after it, the board is as hard as an empty one.
  await app.open("board=15x15&k=5&moves=o1,a1,o15,a2,a15,a3,h15,a4&results=1");
  await replies.waitFor(1);
  await app.expectCell("a5", "free");
  await replies.passOne();
  await app.expectCell("a5", /not proven/);
  await expect(app.thinking).toBeVisible();
  await replies.passAll();
  await app.expectCell("b2", "free, loss in 2");
  await expect(app.signs("b2")).toHaveText("L2");
  await expect(app.signs("a5")).toHaveText("?");
});

test("guesses are ranked", async ({ app }) => {
  await app.open("board=15x15&k=5&moves=h8,i9&results=1");
  await expect(app.cells.filter({ hasText: /guess \d\?\d$/ })).toHaveCount(5);
  await expect(app.cells.filter({ hasText: "?1" })).toHaveCSS("border-top-style", "dashed");
  await expect(app.status).toContainText("not proven");
});

test("Why? steps through the line, and leaves the game as it was", async ({ app }) => {
  await app.open("board=4x4&moves=9,a");
  await app.press("Why?");
  await expect(app.headline).toHaveText("X wins in 3");
  await app.press("Next step");
  await expect(app.status).toContainText("X plays 5.");
  await app.expectCell("5", "X, last move, step 1");
  await app.press("Next step", "Next step");
  await expect(app.status).toContainText(/X plays [1d]\. X wins\./);
  await expect(app.button("Next step")).toBeDisabled();
  await app.press("Previous step", "Previous step");
  await app.expectMarks("..../X.../XO../....");
  await app.press("Back to the game");
  await app.expectMarks("..../..../XO../....");

  await app.open("board=3x3&moves=5,1,3");
  await app.press("Why?");
  await expect(app.headline).toHaveText("A tie");
  await app.press("Next step");
  await expect(app.status).toContainText("O is forced to play 7.");
});

test("the review marks the move that lost the game, and goes back there", async ({ app, page }) => {
  await app.open("board=3x3&moves=5,2,1,9,4,6");
  await app.play("7");
  await expect(page.getByRole("region", { name: "Review" })).toContainText(
    "Move 2, O on 2, lost the game. Better: 1, 3, 7, 9.",
  );
  await app.expectCell("2", "O, the move that lost the game");
  await app.press("Try again from move 2");
  await app.expectMarks(".../.X./...");
  await app.press("Move 7: X 7", "Move 2: O 2, the move that lost the game: try again");
  await app.play("1");
  expect(await app.hash()).toBe("#v=1&board=3x3&k=3&moves=5,1");
  await expect(page.getByRole("region", { name: "Review" })).toBeHidden();
});

test("the review tells of a game with no losing move, and of an unfinished one", async ({ app, page }) => {
  const review = page.getByRole("region", { name: "Review" });
  await app.open("board=4x4&moves=6,1,7,5,8");
  await expect(review).toContainText("X had a win from the start");
  await app.open("board=3x3&moves=5,2,8");
  await app.press("Review so far");
  await expect(review).toContainText("Move 3, X on 8, gave away a win.");
});
