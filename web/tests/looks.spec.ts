import type { Locator } from "@playwright/test";
import { expect, test } from "./support.js";

const RENJU = "board=15x15&k=5&rules=renju&moves=g8,a1,h8,a3,i9,a5,i10,a7";

async function boxOf(part: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await part.boundingBox()) ?? {};
  return { left: x, top: y, right: x + width, bottom: y + height, middle: x + width / 2, centre: y + height / 2 };
}

test("Connect Four has discs with signs, and each result over its column", async ({ app, page }) => {
  await app.open("board=6x7&k=4&rules=gravity&moves=4,4&results=1");
  await expect(app.button("Change the game: Connect Four")).toBeVisible();
  await expect(app.status).toContainText("X wins in 39");
  const disc = app.cell("column 4 row 6");
  await expect(disc.locator("circle")).toHaveCSS("fill", "rgb(201, 42, 33)");
  await expect(disc.locator("path")).toHaveCSS("stroke", "rgb(255, 255, 255)");
  await expect(page.locator(".column-hints > *")).toHaveCount(7);
  const best = await boxOf(page.locator(".column-hints > *", { hasText: "W39★" }));
  const top = await boxOf(app.cell("column 4 row 1"));
  expect(best.bottom).toBeLessThan(top.top);
  expect(best.middle).toBeCloseTo(top.middle, 0);
  expect((await app.shared()).svg).toMatch(/>W39<.*#c92a21/s);
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a disc drops as it is played, and not as a later one is taken back", async ({ app }) => {
    await app.open("board=6x7&k=4&rules=gravity&moves=4");
    await app.play("column 3 row 1");
    await expect(app.cell("column 3 row 6").locator(".mark")).toHaveCSS("animation-name", "drop");
    await app.press("Undo");
    await expect(app.cell("column 4 row 6").locator(".mark")).toHaveCSS("animation-name", "none");
  });
});

test("renju has stones on lines, forbidden cells, and numbers on request", async ({ app, page }) => {
  await app.open(RENJU);
  await expect(app.button("Change the game: Renju")).toBeVisible();
  await expect(app.cell("g8").locator("circle")).toHaveCSS("fill", "rgb(22, 24, 29)");
  await expect(app.cell("a1").locator("circle")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(page.locator(".board td").first()).toHaveCSS("background-image", /linear-gradient/);
  expect((await app.labels()).filter((label) => label.includes("forbidden"))).toEqual(["i8, free, forbidden"]);
  await app.cell("i8").click({ force: true });
  await expect(app.headline).toHaveText("X to move");
  expect((await app.shared()).svg).not.toContain('#fff">3<');

  await page.getByRole("switch", { name: "Numbers" }).check();
  await expect(app.signs("h8")).toHaveText("3");
  expect(await app.hash()).toBe(`#v=1&${RENJU}&numbers=1`);
  expect((await app.shared()).svg).toMatch(/X is black.*#fff">3</s);
});

test("a picture has the look that the page has", async ({ app, page }) => {
  for (const [keys, look] of [
    ["9x9&k=5", "stones"],
    ["8x9&k=5", "marks"],
    ["9x9&k=4", "marks"],
    ["9x9&k=5&rules=gravity", "discs"],
  ] as const) {
    await app.open(`board=${keys}`);
    await expect(page.locator(".board")).toHaveAttribute("data-look", look);
    const { svg } = await app.shared();
    expect(svg.includes("X is black") ? "stones" : svg.includes("<circle") ? "discs" : "marks").toBe(look);
  }
});

test("the numbers of Why? leave the marks in sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const keys of ["12x12&k=3", "6x7&k=4&rules=gravity&moves=3,3,4,4"]) {
    await app.open(`board=${keys}`);
    await app.press("Why?", "Next step");
    const cell = page.locator(".cell.numbered");
    const [sign, number] = [await boxOf(cell.locator("path")), await boxOf(cell.locator(".badge"))];
    expect(sign.middle).toBeLessThan(number.left);
    expect(sign.centre).toBeLessThan(number.top);
  }
});
