import { expect, test } from "./support.js";

test("a position is set up by hand", async ({ app, page }) => {
  const brush = (name: string) => page.getByRole("group", { name: "Mark" }).getByLabel(name, { exact: true }).check();
  await app.open("board=3x3&moves=5,9&view=explore");
  await app.press("Set up");
  await app.play("1");
  await app.press("Cancel");
  await app.expectMarks(".../.X./..O");

  await app.press("Set up", "Clear");
  await app.play("1", "2", "3");
  await brush("O");
  await app.play("4", "5", "6");
  await expect(app.status).toContainText(/both X and O have a line/i);
  await expect(app.button("Done")).toBeDisabled();
  await app.play("6");
  await brush("Erase");
  await app.play("3");
  await page.getByRole("group", { name: "To move" }).getByLabel("O").check();
  await app.press("Done");
  await expect(app.headline).toHaveText("O to move");
  expect(await app.hash()).toBe("#v=1&board=XX./OO./...&k=3&turn=O&view=explore");
});

test("under gravity, marks that are set up fall, and none may float", async ({ app }) => {
  await app.open("board=3x3&rules=gravity&view=explore");
  await app.press("Set up");
  await app.play("column 2 row 1", "column 2 row 1");
  await app.expectMarks(".../.X./.X.");
  await app.play("column 2 row 3");
  await expect(app.status).toContainText(/float|above a free cell/);
});

test("the reader's forms can be pasted or dropped", async ({ app, baseURL }) => {
  await app.open();
  const utf16 = Buffer.from("\ufeff3x3 moves=1,2\r\n", "utf16le");
  for (const [input, marks] of [
    ["4x4 moves=9,a", "..../..../XO../...."],
    [" X | O |  \n-----------\n   | X |  \n-----------\n   |   |  \n", "XO./.X./..."],
    ["x;o;;;x;;;;o;label", "XO./.X./..O"],
    ["(;GM[4]SZ[5];B[cc];W[bb])", "...../.O.../..X../...../....."],
    [Buffer.from("Piskvorky 5x5, 11:11, 0\r\n1,1,10\r\n2,1,10\r\n-1\r\n"), "XO.../...../...../...../....."],
    [utf16, "XO./.../..."],
    ["tictactoe moves=5", ".../.X./..."],
    ["array([[ 1, -1],\n [ 0, 0]])", "XO/.."],
    [` ${baseURL}#v=1&board=2x2&k=2&moves=4\n`, "../.X"],
  ] as const) {
    await app.bring(input);
    await app.expectMarks(marks);
  }
});

test("a file of several positions lists them, and the line that is faulty", async ({ app, page }) => {
  await app.open("board=3x3&view=explore");
  await app.press("Paste or open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Choose a file")]);
  await chooser.setFiles({
    name: "games.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("X../.../...\nXO./..\n2x2 k=2 moves=1,4\n"),
  });
  await app.expectMarks("X../.../...");
  await expect(page.getByRole("list", { name: "Remarks" })).toHaveText(
    "Left out line 2: row 2 has 2 cells, row 1 has 3",
  );
  await page.getByLabel("Show a position").selectOption({ index: 1 });
  await app.expectMarks("X./.O");
});

test("the dialog takes a game's name for bare moves, and a file's encoding", async ({ app, page }) => {
  await app.open("board=3x3&view=explore");
  for (const [label, value, buffer, marks] of [
    ["Size or game", "tictactoe", Buffer.from("5 1 9"), "O../.X./..X"],
    ["encoding", "shift_jis", Buffer.from("(;GM[4]SZ[5]C[\x94\x5c];B[cc])", "latin1"), "...../...../..X../...../....."],
  ] as const) {
    await app.press("Paste or open");
    await page.getByText("What the text does not say itself").click();
    await page.getByLabel(label).fill(value);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Choose a file")]);
    await chooser.setFiles({ name: "game", mimeType: "text/plain", buffer });
    await app.expectMarks(marks);
  }
});

test("the dialog takes what the text does not say, and keeps faulty text for mending", async ({ app, page }) => {
  await app.open("board=3x3&view=explore");
  await app.press("Paste or open");
  await page.keyboard.insertText("000\n120");
  await page.getByText("What the text does not say").click();
  await page.getByLabel("--board").fill("2x3");
  await page.getByLabel("(-k)").fill("2");
  await page.getByLabel("--rules").fill("gravity");
  await page.getByLabel("--marks").fill("1,1,0");
  await app.press("Open");
  await expect(page.getByRole("alert")).toContainText("three different codes");
  await page.getByLabel("--marks").fill("1,2,0");
  await app.press("Open");
  await app.expectMarks(".../XO.");
  expect(await app.hash()).toBe("#v=1&board=.../XO.&k=2&rules=gravity&view=explore");
});

test("a bad paste names its cause, loses no game, and stays text", async ({ app, page }) => {
  await app.open("board=3x3&moves=5");
  for (const [input, cause] of [
    ["3x3 moves=1,1", /line 1: move 2 .* taken/],
    ["3x3 rules=<b>bold</b>", /<b>bold<\/b>/],
    ["15x15 moves=h8,a1,h9,a3,h10", /the 15x15 board needs k/],
    ["Dear class,", /no position/],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), /cannot be opened: \w+/],
    [new Uint8Array(), /no position/],
  ] as const) {
    await app.bring(input);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert").locator("*")).toHaveCount(0);
    await app.press("Dismiss");
  }
  await app.expectMarks(".../.X./...");
});

test("the tree opens a level at a time, and leads to its positions", async ({ app, page }) => {
  await app.open("board=3x3&moves=5&o=perfect&view=explore");
  const branches = page.getByRole("region", { name: "Game tree" }).getByRole("button", { name: /^[XO] / });
  await expect(branches).toHaveCount(8);
  await expect(branches.first()).toHaveAccessibleName("O 1: a tie, best");
  await app.press("O 2: X wins in 6");
  await expect(branches).toHaveCount(8 + 7);
  await app.press("X 8: a tie");
  await expect(branches).toHaveCount(8 + 7 + 6);
  await app.press("Go to X 8");
  await app.expectMarks(".O./.X./.X.");
  await expect(branches).toHaveCount(6);
});

test("a board of the current size keeps its k and rules, unless it names its own", async ({ app }) => {
  await app.open("board=4x4&k=4&rules=misere");
  for (const [input, keys] of [
    ["X X X .\nO O . .\n. . . .\n. . . .", "XXX./OO../..../....&k=4&rules=misere"],
    ["6 b 7", "4x4&k=4&rules=misere&moves=6,b,7"],
    ["X.../..../..../.... k=4", "X.../..../..../....&k=4"],
    ["X../.../...", "X../.../...&k=3"],
  ]) {
    await app.bring(input ?? "");
    await expect.poll(() => app.hash()).toBe(`#v=1&board=${keys}&view=explore`);
  }
});

test("a bare list of moves opens in the current game", async ({ app, page }) => {
  for (const [keys, input, moves] of [
    ["6x7&k=4&rules=gravity", "3344", "3,3,4,4"],
    ["6x7&k=4&rules=gravity", "1 1 1", "1,1,1"],
    ["15x15&k=5&rules=renju", "h8 i9 j10", "h8,i9,j10"],
  ] as const) {
    await app.open(`board=${keys}`);
    await app.bring(input);
    await expect.poll(() => app.hash()).toBe(`#v=1&board=${keys}&moves=${moves}&view=explore`);
  }
  await app.bring("h8 h8");
  await expect(page.getByRole("alert")).toContainText("taken");
});

test("dropped files take the dialog's options, and all are listed", async ({ app, page }) => {
  await app.open("board=3x3&view=explore");
  await app.press("Paste or open");
  await page.getByText("What the text does not say").click();
  await page.getByLabel("--marks").fill("1,2,0");
  await app.bring(Buffer.from("120\n010\n000\n"), Buffer.from("Dear class,"), Buffer.from("3x3 moves=5"));
  await app.expectMarks("XO./.X./...");
  await expect(page.getByLabel("Show a position").getByRole("option")).toHaveText([
    "1: a position on 3×3, unfinished (games-1, line 1)",
    "2: 1 move, unfinished (games-3, line 1)",
  ]);
  await expect(page.getByRole("list", { name: "Remarks" })).toContainText(/Left out games-2: .*no position/);
});

test("each game of a file tells its number, length and result, also if it comes twice", async ({ app, page }) => {
  const won = "(;GM[4];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
  await app.open("board=3x3");
  await app.bring(Buffer.from(`${won}(;GM[4];B[hh];W[ii])${won}`));
  const list = page.getByLabel("Show a position");
  await expect(list.getByRole("option")).toHaveText([
    "1: 9 moves, X wins (line 1)",
    "2: 2 moves, unfinished (line 1)",
    "3: 9 moves, X wins (line 1)",
  ]);
  await list.selectOption({ index: 2 });
  await expect(list).toHaveValue("2");
});

test("a position that no game can reach says so", async ({ app }) => {
  await app.open("board=XXX./OO.O/XXX./OO..&k=3&view=explore");
  await expect(app.status).toContainText(/X wins.*No game can reach this position/);
  await app.press("Set up");
  await expect(app.status).toContainText(/Set up.*No game can reach this position/);
  await app.press("Clear");
  await expect(app.thinking).toBeHidden();
  await expect(app.status).not.toContainText("No game");
});
