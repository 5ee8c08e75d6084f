/** How the page speaks of games and results. */
import type { Game, Level, Move, Player, Rules, Verdict } from "../../bindings/wasm/module/ttt4.js";

export const LEVEL_NAMES: Record<Level, string> = {
  random: "Random",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  perfect: "Perfect",
  mcts: "Monte Carlo",
};

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function rulesName({ rows, cols, k, misere, exact, gravity, renju }: Rules): string {
  const parts = [
    `${rows}×${cols}`,
    `${exact ? "exactly " : ""}${k} in a row`,
    gravity && "gravity",
    misere && "misère",
    renju && "renju",
  ];
  return parts.filter(Boolean).join(", ");
}

export function goalOf({ k, misere, exact, renju }: Rules): string {
  if (renju) return "Whoever first has 5 in a row wins. X may not make six in a row, two fours or two threes.";
  return `Whoever first has ${exact ? "exactly " : ""}${k} in a row, column or diagonal ${misere ? "loses" : "wins"}.`;
}

export const placeName = (rules: Rules, move: Pick<Move, "name">): string =>
  rules.gravity ? `column ${move.name}` : move.name;

export function standing({ outcome, toMove }: Game): string {
  if (!outcome) return `${toMove} to move`;
  return outcome === "tie" ? "It’s a tie" : `${outcome} wins`;
}

export function verdictText({ winner, plies }: Verdict): string {
  if (winner === "unknown") return "not proven";
  if (winner === "tie") return "a tie";
  return plies ? `${winner} wins in ${plies}` : `${winner} wins`;
}

export const opponentOf = (player: Player): Player => (player === "X" ? "O" : "X");

export const UNREACHABLE = "No game can reach this position.";
