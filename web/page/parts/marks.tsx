/** The pieces, alone and on a board too small to play on. The nearest `data-look` says which kind they are. */
import type { JSX } from "preact";
import type { Game, Player } from "../../../bindings/wasm/module/ttt4.js";
import { lookOf } from "../games.js";

/** In a square of 10 by 10. */
const SIGNS: Record<Player, string> = {
  X: "m2.7 2.7 4.6 4.6m0-4.6L2.7 7.3",
  O: "M5 2.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z",
};

function Piece({ player }: { player: Player }): JSX.Element {
  return (
    <>
      <circle cx="5" cy="5" r="4.6" />
      <path d={SIGNS[player]} />
    </>
  );
}

export function MarkIcon({ player }: { player: Player }): JSX.Element {
  return (
    <svg class={`mark ${player}`} viewBox="0 0 10 10" aria-hidden="true">
      <Piece player={player} />
    </svg>
  );
}

/** `most` cells a side, round the centre. */
export function Thumbnail({ game: { rules, marks, moves }, most = 26 }: { game: Game; most?: number }): JSX.Element {
  const [width, height] = [Math.min(rules.cols, most), Math.min(rules.rows, most)];
  const view = [5 * (rules.cols - width), 5 * (rules.rows - height), 10 * width, 10 * height];
  return (
    <svg class="thumbnail" data-look={lookOf(rules)} viewBox={view.join(" ")} aria-hidden="true">
      {marks.map((mark, cell) => {
        const place = `translate(${10 * (cell % rules.cols)} ${10 * Math.floor(cell / rules.cols)})`;
        return (
          <g key={place} transform={place}>
            <rect class={cell === moves.at(-1)?.cell ? "last" : undefined} x="0.5" y="0.5" width="9" height="9" />
            {lookOf(rules) === "stones" && <path class="lines" d="M0 5h10M5 0v10" />}
            {mark !== "." && (
              <g class={`mark ${mark}`}>
                <Piece player={mark} />
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
