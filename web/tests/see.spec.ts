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

test("guesses are ranked, and mirror moves alike", async ({ app }) => {
  await app.open("board=15x15&k=5&moves=h8,h7&results=1");
  await expect(async () => {
    const results = (await app.labels()).map((label) => label.replace(/^\w+/, ""));
    for (const rank of [1, 2, 3, 4, 5]) expect(results).toContain(`, free, not proven, guess ${rank}`);
    expect(results).toEqual(results.map((_, cell) => results[cell + 14 - 2 * (cell % 15)]));
  }).toPass();
  await expect(app.cells.filter({ hasText: "?1" }).first()).toHaveCSS("border-top-style", "dashed");
  await expect(app.status).toContainText("not proven");
});

test("the quickest win stands out, and guesses fade beside it", async ({ app, page }) => {
  await app.open("board=15x15&k=5&moves=h8,a1,i8,a15,h9,o1&results=1");
  await expect(app.cells.filter({ hasText: /win in \d+, best/ }).first()).toHaveClass(/quickest/);
  await expect(app.cell("b1")).not.toHaveClass(/quickest/);
  await expect(page.locator(".cell.ranked, .cell.guess:not(.faded)")).toHaveCount(0);
});

test("Why? starts from the proof of Results, in its worker, and gives it back", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const orders: { kind: string; worker: Worker }[] = [];
    Object.assign(window, { orders });
    Worker.prototype.postMessage = function (this: Worker, command) {
      if (command.order) orders.push({ kind: command.order.kind, worker: this });
      postMessage.call(this, command);
    };
  });
  await app.open("board=15x15&k=5&moves=h8,a1,i9,a15&results=1");
  await expect(app.status).toContainText("With best play, X wins");
  await app.press("Why?");
  expect(await app.headline.textContent()).toContain("X wins");
  await expect(app.button("Next step")).toBeEnabled();
  expect(await page.evaluate("orders.map(({ kind, worker }) => [kind, worker === orders[0].worker])")).toEqual([
    ["score", true],
    ["why", true],
  ]);
  await app.press("Back to the game");
  expect(await app.status.textContent()).toContain("With best play, X wins");
});

test("Why? can think longer about a line that may not be best play", async ({ app }) => {
  await app.open("board=15x15&k=5&moves=h8,a1,i9,a15");
  await app.press("Why?");
  await expect(app.status).toContainText("faster ways may exist");
  await app.press("Think longer");
  await expect(app.thinking).toBeVisible();
  await expect(app.button("Next step")).toBeEnabled();
});

test("only a search whose time is up says so", async ({ app, page }) => {
  const replies = await app.holdReplies();
  const review = page.getByRole("region", { name: "Review" });
  await app.open("board=15x15&k=5&moves=c3,m13");
  await app.press("Review so far");
  await replies.waitFor(1);
  await replies.passOne();
  await expect(review).toContainText("still to judge");
  await app.press("Why?");
  await expect(app.status).toContainText("Looking for a proof");
  await replies.passAll();
  await expect(app.status).toContainText("No proof was found in the time");
  await expect(review).toContainText("could not be judged in the time");
});

test("Try again leaves Why?, also for the position that it explains", async ({ app }) => {
  await app.open("board=3x3&moves=5,2,1,9,4,6,7&at=1");
  await app.press("Why?", "Next step", "Try again from move 2");
  await expect(app.headline).toHaveText("O to move");
  await app.expectMarks(".../.X./...");
});

test("a review draws the course of the game, with estimates apart from proofs", async ({ app, page }) => {
  const course = page.getByRole("img", { name: /^The course/ });
  await app.open("board=3x3&moves=5,2,1,9,4,6,7");
  await expect(course).toHaveAccessibleName("The course of the game: at the start, a tie; after move 2, X wins.");
  await expect(course.locator(".estimates")).toHaveCount(0);
  await course.click({ position: { x: 2, y: 30 } });
  await app.expectMarks(".../.../...");

  await app.open("board=15x15&k=5&moves=h8,h7,a1,i8");
  await app.press("Review so far");
  await expect(app.button(/^Move 3: X a1, a probable mistake/)).toHaveCSS("border-top-style", "dashed");
  await expect(page.getByText(/Move 3, X on a1, was probably a mistake.*The engine prefers/)).toBeVisible();
  await expect(course.getByTitle("Move 3")).toBeVisible();
  await expect(course.locator("path")).not.toHaveCSS("stroke-dasharray", "none");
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
