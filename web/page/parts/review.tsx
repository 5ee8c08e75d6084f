/** Where the game went wrong, and the way back there. */
import type { JSX } from "preact";
import type { Judgement, Review, Rules } from "../../../bindings/wasm/module/ttt4.js";
import type { Search } from "../search/use-job.js";
import { counted, opponentOf, placeName } from "../words.js";
import type { Badge } from "./board.js";
import { Button, GoOn } from "./controls.js";
import { Course } from "./course.js";

const MOST_BETTER_SHOWN = 6;

interface ReviewPanelProps {
  review: Search<"review">;
  rules: Rules;
  /** How many of the moves are on the board. */
  at: number;
  onGoTo: (moves: number) => void;
  onTryAgain: (ply: number) => void;
}

/** How a move is marked, if it is a mistake, may be one, or may be the one that lost the game. */
export function mistakeAt(review: Review | undefined, ply: number): Badge | undefined {
  const move = review?.moves[ply - 1];
  const isBlunder = move?.verdict === "blunder";
  if (ply === review?.losingPly) {
    const label = isBlunder ? "the move that lost the game" : "the game is lost after this move";
    return { text: isBlunder ? "??" : "?!", label, kind: "losing" };
  }
  if (isBlunder) return { text: "?", label: "a mistake", kind: "mistake" };
  return move?.guess?.probableMistake ? { text: "(?)", label: "a probable mistake", kind: "probable" } : undefined;
}

function summary({ winner, losingPly, moves }: Review, state: Search<"review">["state"]): string | undefined {
  const unknown = moves.filter((move) => move.verdict === "unknown").length;
  if (unknown && state === "done") return `${counted(unknown, "move")} could not be judged in the time.`;
  if (unknown) return `${counted(unknown, "move")} still to judge.`;
  if (losingPly || moves.some((move) => move.verdict === "blunder")) return undefined;
  if (winner !== "X" && winner !== "O") return "Neither side made a mistake.";
  return `No mistakes: ${winner} had a win from the start and kept it, so no move could have saved ${opponentOf(winner)}.`;
}

function charge({ player, verdict, before }: Judgement, isLosing: boolean): string {
  if (verdict !== "blunder" && !isLosing) return "was probably a mistake, though that is not proven";
  if (verdict !== "blunder") return "left the game lost, if it was not already";
  if (isLosing) return "lost the game";
  return before === player ? "gave away a win" : "gave away a tie";
}

function advice({ better, suggestion, guess }: Judgement, rules: Rules): string {
  const names =
    better.slice(0, MOST_BETTER_SHOWN).join(", ") + (better.length > MOST_BETTER_SHOWN ? " and others" : "");
  if (names) return `Better: ${placeName(rules, { name: names })}.`;
  if (guess?.probableMistake) return `The engine prefers ${guess.preferred}.`;
  return suggestion ? `Worth a look: ${placeName(rules, { name: suggestion })}.` : "";
}

export function ReviewPanel({ review, rules, at, onGoTo, onTryAgain }: ReviewPanelProps): JSX.Element {
  const found = review.answer;
  const moves =
    found?.moves.map((move, index) => ({ ...move, ply: index + 1, mark: mistakeAt(found, index + 1) })) ?? [];
  // The losing move is the last mistake, and matters most.
  const mistakes = moves.filter(({ mark }) => mark).reverse();
  const note = found ? summary(found, review.state) : review.state === "running" && "Looking through the game…";
  return (
    <section aria-labelledby="review-title">
      <h2 id="review-title">Review</h2>
      {found && <Course moves={moves} at={at} onGoTo={onGoTo} />}
      {mistakes.length > 0 && (
        <ul class="mistakes">
          {mistakes.map((move) => (
            <li key={move.ply} class={move.mark?.kind}>
              <p>
                <b>
                  Move {move.ply}, {move.player} on {placeName(rules, move)},{" "}
                  {charge(move, move.ply === found?.losingPly)}.
                </b>{" "}
                {advice(move, rules)}
              </p>
              <Button label={`Try again from move ${move.ply}`} onClick={() => onTryAgain(move.ply)}>
                Try again
              </Button>
            </li>
          ))}
        </ul>
      )}
      {note && <p class="note">{note}</p>}
      <GoOn search={review} isWhole={moves.every((move) => move.verdict !== "unknown")} />
    </section>
  );
}
