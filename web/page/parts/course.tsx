/** The course of a game: a band of what is proven, and under it a broken line of what is only estimated. */
import type { JSX } from "preact";
import type { Judgement, Winner } from "../../../bindings/wasm/module/ttt4.js";
import { percent } from "../words.js";

/** A lead of so many of the engine's points is odds of e to 1. */
const POINTS_PER_LOGIT = 200;
const WINNER_NAMES: Record<Winner, string> = { X: "X wins", tie: "a tie", O: "O wins", unknown: "not proven" };

interface CourseProps {
  moves: (Judgement & { ply: number })[];
  at: number;
  onGoTo: (moves: number) => void;
}

/** From the top, where X is sure to win. */
const depthOf = (lead: number): number => 100 / (1 + Math.exp(lead / POINTS_PER_LOGIT));

/** The runs of positions that have the same result. Positions count the moves before them. */
function stretchesOf(winners: Winner[]): { winner: Winner; from: number; to: number }[] {
  const starts = [...winners.keys()].filter((index) => winners[index] !== winners[index - 1]);
  return starts.map((from, index) => ({
    winner: winners[from] ?? "unknown",
    from,
    to: (starts[index + 1] ?? winners.length) - 1,
  }));
}

export function Course({ moves, at, onGoTo }: CourseProps): JSX.Element {
  const winners = [moves[0]?.before ?? "unknown", ...moves.map(({ after }) => after)];
  const stretches = stretchesOf(winners);
  const left = (position: number): string => percent((position + 0.5) / winners.length);
  const guessed = moves.flatMap(({ ply, guess }) => (guess ? [{ ply, ...guess }] : []));
  const line = guessed.map(
    ({ ply, before, after }) => `M${ply - 0.5} ${depthOf(before)}L${ply + 0.5} ${depthOf(after)}`,
  );
  const told = stretches.map(
    ({ winner, from }) => `${from ? `after move ${from}` : "at the start"}, ${WINNER_NAMES[winner]}`,
  );

  function pick({ currentTarget, clientX }: MouseEvent & { currentTarget: Element }): void {
    const box = currentTarget.getBoundingClientRect();
    onGoTo(Math.min(moves.length, Math.max(0, Math.floor(((clientX - box.left) / box.width) * winners.length))));
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: by keyboard, the list of moves leads to the same positions
    <div class="course" role="img" aria-label={`The course of the game: ${told.join("; ")}.`} onClick={pick}>
      <small>Proven</small>
      <div class="band">
        {stretches.map(({ winner, from, to }) => (
          <span key={from} class={`swatch ${winner}`} style={{ flexGrow: to - from + 1 }} title={WINNER_NAMES[winner]}>
            <b>{{ X: "X", tie: "=", O: "O", unknown: "?" }[winner]}</b>
          </span>
        ))}
        <i class="cursor" style={{ left: left(at) }} />
      </div>
      {guessed.length > 0 && (
        <>
          <small>Estimated, not proven. A ring is a probable mistake.</small>
          <div class="estimates">
            <small>X leads</small>
            <svg viewBox={`0 0 ${winners.length} 100`} preserveAspectRatio="none" aria-hidden="true">
              <path d={line.join("")} />
            </svg>
            {guessed
              .filter(({ probableMistake }) => probableMistake)
              .map(({ ply, after }) => (
                <i
                  key={ply}
                  class="ring"
                  title={`Move ${ply}`}
                  style={{ left: left(ply), top: `${depthOf(after)}%` }}
                />
              ))}
            <i class="cursor" style={{ left: left(at) }} />
            <small>O leads</small>
          </div>
        </>
      )}
    </div>
  );
}
