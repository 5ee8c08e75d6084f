/** The library's scores, put together and put in order for showing. */
import type { Analysis, Player, Score, Verdict } from "../../../bindings/wasm/module/ttt4.js";

const GUESSES_RANKED = 5;
const MOST_MIRROR_MOVES = 8;

/** A score as the side to move sees it. */
export interface Hint extends Score {
  kind: "win" | "tie" | "loss" | "guess";
  /** For the most promising guesses, their place from 1. Mirror moves share one. */
  rank?: number;
  /** No win is known to be quicker, and some other is not known to be as quick. */
  isQuickest?: boolean;
  /** A guess, beside a move that is proven to win. */
  isFaded?: boolean;
}

function surer<Known extends Verdict>(earlier: Known | undefined, later: Known): Known {
  if (!earlier || earlier.winner === "unknown") return later;
  return { ...later, winner: earlier.winner, plies: later.plies ?? earlier.plies };
}

/** A later search may not get to prove again all that an earlier one did. */
export function joinAnalyses(earlier: Analysis | undefined, later: Analysis): Analysis {
  const scores = later.scores.map((score, index) => {
    const before = earlier?.scores[index];
    return { ...surer(before, score), best: score.best ?? before?.best ?? null };
  });
  return { ...surer(earlier, later), scores };
}

function kindOf({ winner }: Score, mover: Player): Hint["kind"] {
  if (winner === "unknown") return "guess";
  if (winner === "tie") return "tie";
  return winner === mover ? "win" : "loss";
}

/** Takes them best first. An estimate that all or many of them share says nothing. */
function rank(guesses: Hint[]): void {
  const estimates = [...new Set(guesses.map(({ estimate }) => estimate))];
  for (const [index, best] of estimates.slice(0, GUESSES_RANKED).entries()) {
    const alike = guesses.filter(({ estimate }) => estimate === best);
    if (alike.length === guesses.length || alike.length > MOST_MIRROR_MOVES) return;
    for (const guess of alike) guess.rank = index + 1;
  }
}

/** The scores with the most attractive first. */
export function hintsFor(mover: Player, scores: readonly Score[]): Hint[] {
  const group = (hint: Hint): number => ["win", "tie", "guess", "loss"].indexOf(hint.kind);
  const cost = ({ kind, plies, estimate }: Hint): number => {
    if (kind === "guess") return mover === "X" ? -estimate : estimate;
    return (kind === "loss" ? -1 : 1) * (plies ?? Number.MAX_SAFE_INTEGER);
  };
  const hints = scores.map((score): Hint => ({ ...score, kind: kindOf(score, mover) }));
  hints.sort((a, b) => group(a) - group(b) || cost(a) - cost(b));

  const guesses = hints.filter((hint) => hint.kind === "guess");
  const wins = hints.filter((hint) => hint.kind === "win");
  const quickest = wins.filter(({ plies }) => plies !== null && plies === wins[0]?.plies);
  if (quickest.length < wins.length + guesses.length) for (const win of quickest) win.isQuickest = true;
  if (wins.length) for (const guess of guesses) guess.isFaded = true;
  else rank(guesses);
  return hints;
}

export function hintText({ kind, plies, best, rank, isQuickest }: Hint): string {
  if (kind === "guess") return rank ? `not proven, guess ${rank}` : "not proven";
  const result = kind === "tie" || plies === null ? kind : `${kind} in ${plies}`;
  if (best) return `${result}, best`;
  return isQuickest ? `${result}, the quickest known` : result;
}
