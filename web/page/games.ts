/** The games that have names, and how each kind of game looks. */
import type { Game, Rules } from "../../bindings/wasm/module/ttt4.js";
import { library } from "./library.js";
import { rulesName } from "./words.js";

/** The moves only decorate the chooser's picture. */
export const PRESETS = [
  { title: "Home game", game: library.game("4x4"), moves: "6,b,7" },
  { title: "Tic-tac-toe", game: library.preset("tictactoe"), moves: "5,1,3" },
  { title: "Connect Four", game: library.preset("connect4"), moves: "4,4,3,5,3,2,4" },
  { title: "Gomoku", game: library.preset("gomoku"), moves: "h8,i9,g9,i7,i8,g8,f10,j8,h10" },
  { title: "Standard gomoku", game: library.game("gomoku rules=exact"), moves: "h8,h7,i7,g9,j6,k5,i6,i8,g6" },
  { title: "Renju", game: library.preset("renju"), moves: "h8,i9,j8,i8,i7,g9,h6,h9,j9" },
];

export const gameName = (rules: Rules): string =>
  PRESETS.find(({ game }) => rulesName(game.rules) === rulesName(rules))?.title ?? rulesName(rules);

/** As in the library's pictures. */
export function lookOf({ rows, cols, k, gravity }: Rules): "marks" | "discs" | "stones" {
  if (gravity) return "discs";
  return k >= 5 && rows >= 9 && cols >= 9 ? "stones" : "marks";
}

/** The cells that renju bars X from. */
export function forbiddenCells({ rules, marks, legal, outcome }: Game): number[] {
  if (!rules.renju || outcome) return [];
  return [...marks.keys()].filter((cell) => marks[cell] === "." && !legal.includes(cell));
}
