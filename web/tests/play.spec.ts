import { expect, test } from "./support.js";

test("it opens on the home game, and the computer answers the first click", async ({ app }) => {
  await app.open();
  await app.expectMarks("..../..../..../....");
  await app.play("6");
  await expect(app.status).toContainText(/X to move.*O played/);
  expect(await app.hash()).toMatch(/^#v=1&board=4x4&k=3&moves=6,\w&o=medium$/);
});

test("two friends play to a win, with the last move and the line marked", async ({ app }) => {
  await app.open();
  await app.page.getByLabel("O is played by").selectOption("A person");
  await app.play("1", "5");
  await app.expectCell("5", "O, last move");
  await app.cell("5").click({ force: true });
  await app.play("2", "6", "3");
  await expect(app.headline).toHaveText("X wins");
  expect((await app.labels()).filter((label) => label.includes("in the line"))).toEqual([
    "1, X, in the line",
    "2, X, in the line",
    "3, X, last move, in the line",
  ]);
  await app.cell("7").click({ force: true });
  await app.expectMarks("XXX./OO../..../....");
  await app.press("New game");
  await app.expectMarks("..../..../..../....");
});

test("undo and redo go by single moves between friends, and by turns against the computer", async ({ app }) => {
  await app.open("board=3x3&moves=1,5,9");
  await app.press("Undo", "Undo", "Redo");
  await app.expectMarks("X../.O./...");
  await app.play("2");
  await expect(app.button("Redo")).toBeDisabled();

  await app.page.getByLabel("O is played by").selectOption("Perfect");
  await app.expectMarks("XXO/.O./...");
  await app.press("Undo");
  await app.expectMarks("X../.O./...");
  await app.press("Redo");
  await app.expectMarks("XXO/.O./...");
});

test("the computer waits where its move would wipe out later ones", async ({ app }) => {
  await app.open("board=3x3&moves=1,5,2,4,9&at=3&o=perfect");
  await expect(app.status).toContainText("Move for O");
  await app.press("let the computer move");
  await app.expectMarks("XXO/.O./...");
});

test("every level can play X", async ({ app }) => {
  await app.open("board=3x3");
  const seat = app.page.getByLabel("X is played by");
  await expect(seat.getByRole("option")).toHaveText([
    "A person",
    "Random",
    "Easy",
    "Medium",
    "Hard",
    "Perfect",
    "Monte Carlo",
  ]);
  for (let index = 1; index <= 6; index++) {
    await seat.selectOption({ index });
    await expect(app.headline).toHaveText("O to move");
    await seat.selectOption("A person");
    await app.press("New game");
    await expect(app.headline).toHaveText("X to move");
  }
});

test("two levels play each other", async ({ app }) => {
  await app.open("board=3x3&moves=5,1,9,3,2&x=perfect&o=perfect");
  await expect(app.headline).toHaveText("It’s a tie");
});

test("the presets start their games", async ({ app }) => {
  await app.open("board=2x2");
  for (const [name, keys, cells] of [
    [/^Tic-tac-toe/, "3x3&k=3", 9],
    [/^Gomoku/, "15x15&k=5", 225],
    [/^Standard gomoku/, "15x15&k=5&rules=exact", 225],
    [/^Renju/, "15x15&k=5&rules=renju", 225],
    [/^Home game/, "4x4&k=3", 16],
    [/^Connect Four/, "6x7&k=4&rules=gravity", 42],
  ] as const) {
    await app.press(/^Change the game/, name);
    await expect(app.cells).toHaveCount(cells);
    await expect(app.button(/^Change the game/)).toHaveText(name);
    expect(await app.hash()).toBe(`#v=1&board=${keys}`);
  }
  await app.play("column 4 row 1", "column 4 row 6");
  await app.expectCell("column 4 row 6", "X");
  await app.expectCell("column 4 row 5", "O, last move");
});

test("any size, k and rules, or the reason why not", async ({ app, page }) => {
  await app.open("board=4x4&moves=1");
  await app.press(/^Change the game/);
  await app.retype("Rows", "2");
  await app.retype("Columns", "3");
  await app.retype("In a row (k)", "4");
  await page.getByLabel("Misère").check();
  await page.getByLabel("Exact").check();
  await app.press("Start");
  await expect(page.getByRole("alert")).toContainText("k must be from 1 to");
  await app.expectMarks("X.../..../..../....");
  await app.retype("In a row (k)", "2");
  await app.press("Start");
  expect(await app.hash()).toBe("#v=1&board=2x3&k=2&rules=misere,exact");
  await app.play("1", "6", "2");
  await expect(app.headline).toHaveText("O wins");
  await expect(app.status).toContainText("X completed a line, and that loses.");
});
