import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { type Score, Ttt4, Ttt4Error } from "../../bindings/wasm/module/ttt4.js";
import { mistakeAt } from "../page/parts/review.js";
import { hintsFor, joinAnalyses } from "../page/search/scores.js";
import { built, inProject, native } from "./support.js";

const load = () => Ttt4.load(built("module/ttt4.wasm"));

test("the manual's sample runs in Node", () => {
  const output = execFileSync(process.execPath, [inProject("build-web/module/hello.js")], { encoding: "utf8" });
  expect(output).toBe("X wins in 3 by 5\n");
});

test("the module answers as the native programs do", async () => {
  for (const text of [
    "4x4 moves=9,a",
    "3x3 moves=5,2,8",
    "3x4 k=3 rules=gravity,misere moves=2,2",
    "3x4 rules=exact turn=O moves=6",
  ]) {
    const ttt4 = await load();
    const { winner, cell, name, nodes } = native("analyze", "solve", text);
    expect(ttt4.solve(text)).toMatchObject({ winner, move: { cell, name }, nodes });
    expect(ttt4.scoreMoves(text).scores).toMatchObject(native("analyze", "moves", text).moves);
    expect(ttt4.findWinners(text).scores).toMatchObject(native("analyze", "moves", "--winners", text).moves);
    const why = native("analyze", "why", text);
    expect(ttt4.why(text)).toMatchObject({ winner: why.winner, plies: why.plies, line: why.moves });
    const keys = ({ player, cell, before, after, verdict, better }: Record<string, unknown>) => ({
      player,
      cell,
      before,
      after,
      verdict,
      better,
    });
    expect(ttt4.review(text).moves).toMatchObject(native("analyze", "review", text).moves.map(keys));
  }
});

test("a limit gives no guess for a proof", async () => {
  expect((await load()).solve("15x15 k=5", { nodes: 100 })).toMatchObject({ winner: "unknown", stopped: true });
});

test("bad input throws its cause, and the instance goes on", async () => {
  const ttt4 = await load();
  const faults: [() => unknown, RegExp][] = [
    [() => ttt4.game("XO./.."), /row 2 has 2 cells/],
    [() => ttt4.play("3x3 moves=5", "5"), /taken/],
    [() => ttt4.play("3x3", 'a"\\'), /cell/],
    [() => ttt4.choose("XXX/OO./...", "easy"), /over/],
    [() => ttt4.choose("3x3", "best" as never), /the levels are random/],
    [() => ttt4.solve("3x3", { nodes: -1 }), /nodes must be/],
    [() => ttt4.solve("3x3", { seconds: Number.NaN }), /seconds/],
    [() => ttt4.match("3x3", { x: "easy", o: "easy", games: 0 }), /games must be/],
    [() => ttt4.picture("3x3", { line: [{ cell: 9, name: "" }] }), /out of range/],
    [() => ttt4.read("3x3", () => ttt4.game("4x4")), /a callback cannot/],
  ];
  for (const [call, cause] of faults) {
    expect(call).toThrow(Ttt4Error);
    expect(call).toThrow(cause);
  }
  expect(ttt4.play("3x3", "b2").text).toBe(".../.../... k=3 moves=5");
});

test("a file longer than the reader takes at a time is read whole", async () => {
  const lines: number[] = [];
  (await load()).read("3x3 moves=1,2\n".repeat(10_000), (found) => found.kind === "game" && lines.push(found.line));
  expect([lines.length, lines.at(-1)]).toEqual([10_000, 10_000]);
});

test("a later round of search keeps what an earlier one proved", async () => {
  const proven = (await load()).scoreMoves("4x4");
  const rushed = (await load()).scoreMoves("4x4", { nodes: 1 });
  expect(rushed.winner).toBe("unknown");
  const proofs = ({ winner, plies, best }: Score) => ({ winner, plies, best });
  for (const joined of [joinAnalyses(proven, rushed), joinAnalyses(rushed, proven)])
    expect(joined).toMatchObject({ winner: "X", plies: proven.plies, scores: proven.scores.map(proofs) });
});

test("a move is called the losing one only if that is proven", async () => {
  const review = (await load()).review("3x3 moves=5,2,1,9,4,6,7");
  expect(mistakeAt(review, 2)?.text).toBe("??");
  const moves = review.moves.map((move) => ({ ...move, verdict: "unknown" as const }));
  expect(mistakeAt({ ...review, moves }, 2)?.label).toBe("the game is lost after this move");
  expect(mistakeAt(review, 4)).toBeUndefined();
});

test("hints are in the order of the side to move", () => {
  const verdicts = [
    ["X", 2],
    ["X", 6],
    ["unknown", null, 5],
    ["unknown", null, -5],
    ["tie", 9],
    ["O", null],
    ["O", 5],
    ["O", 3],
  ] as const;
  const scores = verdicts.map(([winner, plies, estimate = 0], cell) => ({
    cell,
    name: "",
    winner,
    plies,
    best: null,
    estimate,
  }));
  const order = (some: typeof scores) =>
    hintsFor("O", some).map(({ cell, kind, rank }) => `${cell} ${kind}${rank ?? ""}`);
  expect(order(scores.slice(0, 5))).toEqual(["4 tie", "3 guess1", "2 guess2", "1 loss", "0 loss"]);
  expect(order(scores)).toEqual(["7 win", "6 win", "5 win", "4 tie", "3 guess", "2 guess", "1 loss", "0 loss"]);
});
