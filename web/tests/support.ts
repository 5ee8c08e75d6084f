import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const built = (path: string) => readFileSync(inProject(`build-web/${path}`));

export const programPath = (program: string) =>
  `${process.env.TTT4_PROGRAM_DIR ?? inProject("build/examples")}/ttt4-${program}`;

/** Runs a native program with --json, and gives its first line. */
export function native(program: "analyze" | "simulation", ...words: string[]) {
  const output = execFileSync(programPath(program), [...words, "--json"], { encoding: "utf8", stdio: "pipe" });
  return JSON.parse(output.split("\n")[0] ?? "");
}

/** The page, as a user sees it. */
export class App {
  readonly headline: Locator;
  readonly status: Locator;
  readonly thinking: Locator;
  readonly cells: Locator;

  constructor(readonly page: Page) {
    this.status = page.getByRole("region", { name: "Game", exact: true }).getByRole("status").first();
    this.headline = this.status.getByRole("heading");
    this.thinking = page.getByRole("progressbar", { name: "Thinking" });
    this.cells = page.locator("[role=grid] button");
  }

  /** Opens the page afresh, with these keys in its link. */
  async open(keys?: string) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(keys ? `./#v=1&${keys}` : "./");
    await expect(this.headline).toBeVisible();
  }

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  cell = (name: string) => this.cells.filter({ hasText: new RegExp(`^${name},`) });
  signs = (name: string) => this.cell(name).locator(".signs");
  labels = () => this.cells.locator(".unseen").allTextContents();
  hash = () => this.page.evaluate(() => location.hash);

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  async play(...names: string[]) {
    for (const name of names) await this.cell(name).click();
  }

  /** Types over a field's number, to which fill() would add in Firefox. */
  async retype(label: string, digits: string) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.press("ControlOrMeta+a");
    await field.pressSequentially(digits);
  }

  /** The marks, row after row. */
  async marks() {
    return (await this.labels()).map((label) => label.split(", ")[1]?.replace("free", ".")).join("");
  }

  async expectMarks(rows: string) {
    await expect.poll(() => this.marks()).toBe(rows.replaceAll("/", ""));
  }

  async expectCell(name: string, label: string | RegExp) {
    await expect(this.cell(name)).toHaveAccessibleName(typeof label === "string" ? `${name}, ${label}` : label);
  }

  /** Pastes text, or drops files with these bytes, outside any field. */
  async bring(...inputs: (string | Uint8Array)[]) {
    await this.page.evaluate(
      (given) => {
        const data = new DataTransfer();
        for (const [index, input] of given.entries())
          if (typeof input === "string") data.setData("text/plain", input);
          else data.items.add(new File([new Uint8Array(input)], `games-${index + 1}`));
        const [type, field] = typeof given[0] === "string" ? ["paste", "clipboardData"] : ["drop", "dataTransfer"];
        const event = new Event(type, { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(event, { [field]: data }));
      },
      inputs.map((input) => (typeof input === "string" ? input : [...input])),
    );
  }

  /** The browser's Back or Forward button, which must then show these marks. */
  async go(steps: number, rows: string) {
    await this.page.evaluate((count) => history.go(count), steps);
    await this.expectMarks(rows);
  }

  /** The game and the picture that Share offers. */
  async shared() {
    await this.press("Share or save");
    const text = await this.page.getByLabel("Text", { exact: true }).inputValue();
    const link = new URL(await this.page.getByLabel("Link", { exact: true }).inputValue()).hash;
    const svg = decodeURIComponent((await this.page.locator(".picture").getAttribute("src")) ?? "");
    await this.press("Close");
    return { text, link, svg };
  }

  /** Makes the workers' replies wait on their way to the page, until they are let through. Call it before open(). */
  async holdReplies() {
    await this.page.addInitScript(() => {
      const gate = { held: [] as (() => void)[], isOpen: false };
      Object.assign(window, { gate });
      window.Worker = class extends Worker {
        constructor(source: string | URL) {
          super(source);
          this.addEventListener("message", (event) => {
            if (gate.isOpen || !event.isTrusted) return;
            event.stopImmediatePropagation();
            gate.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
          });
        }
      };
    });
    return {
      waitFor: (count: number) =>
        expect.poll(() => this.page.evaluate("gate.held.length")).toBeGreaterThanOrEqual(count),
      /** Lets the oldest through, and waits until the page has drawn it. */
      passOne: () => this.page.evaluate("gate.held.shift()(); new Promise(requestAnimationFrame)"),
      passAll: () =>
        this.page.evaluate(
          "gate.isOpen = true; for (const pass of gate.held.splice(0)) pass(); new Promise(requestAnimationFrame)",
        ),
    };
  }
}

/** Every test also checks that the page reports no error, and asks for nothing but itself. */
export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});
