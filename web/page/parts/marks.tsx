/** X and O, alone and on a board too small to play on. */
import type { JSX } from "preact";
import type { Game, Player } from "../../../bindings/wasm/module/ttt4.js";

/** In a square of 10 by 10. */
const SHAPES: Record<Player, string> = {
  X: "m2.7 2.7 4.6 4.6m0-4.6L2.7 7.3",
  O: "M5 2.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z",
};

export function MarkIcon({ player }: { player: Player }): JSX.Element {
  return (
    <svg class={`mark ${player}`} viewBox="0 0 10 10" aria-hidden="true">
      <path d={SHAPES[player]} />
    </svg>
  );
}

export function Thumbnail({ game: { rules, marks, moves } }: { game: Game }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${10 * rules.cols} ${10 * rules.rows}`} aria-hidden="true">
      {marks.map((mark, cell) => {
        const place = `translate(${10 * (cell % rules.cols)} ${10 * Math.floor(cell / rules.cols)})`;
        return (
          <g key={place} transform={place}>
            <rect
              class={cell === moves.at(-1)?.cell ? "last" : undefined}
              x="0.5"
              y="0.5"
              width="9"
              height="9"
              rx="1"
            />
            {mark !== "." && <path class={`mark ${mark}`} d={SHAPES[mark]} />}
          </g>
        );
      })}
    </svg>
  );
}
