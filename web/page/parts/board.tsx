/** The board: a grid of buttons, for mouse, touch and keyboard. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Mark, Player, Rules } from "../../../bindings/wasm/module/ttt4.js";
import { forbiddenCells, lookOf } from "../games.js";
import { type Hint, hintText } from "../search/scores.js";
import { useStateOf } from "../search/use-job.js";
import { Button, classes, Spoken } from "./controls.js";
import { MarkIcon } from "./marks.js";

/** In pixels. A finger hides a smaller cell, so the first tap on one only aims. */
const SMALLEST_SURE_TAP = 32;
const LONGEST_ROOMY_SIDE = 5;

export interface Badge {
  text: string;
  /** What a screen reader says for it. */
  label: string;
  /** A number counts moves; the others judge one, by proof or by guess. */
  kind: "number" | "mistake" | "losing" | "probable";
}

export function numberBadges(moves: readonly { cell: number }[], noun: string): Map<number, Badge> {
  return new Map(
    moves.map(({ cell }, index) => [cell, { text: `${index + 1}`, label: `${noun} ${index + 1}`, kind: "number" }]),
  );
}

interface BoardProps {
  /** A game; or just marks, which may make none. */
  game: Game | (Pick<Game, "rules" | "marks" | "names"> & { line?: never; moves?: never });
  hints?: readonly Hint[];
  badges?: ReadonlyMap<number, Badge>;
  /** The cell that picking this one would change, if any. Without it the board is only shown. */
  targetOf?: (cell: number) => number | undefined;
  /** The mark to show under the pointer. */
  preview?: Player;
  onPick?: (cell: number) => void;
}

function cellAfterKey(key: string, cell: number, { rows, cols }: Rules): number | undefined {
  const col = cell % cols;
  const steps: Record<string, number> = {
    ArrowLeft: col > 0 ? cell - 1 : cell,
    ArrowRight: col < cols - 1 ? cell + 1 : cell,
    ArrowUp: cell >= cols ? cell - cols : cell,
    ArrowDown: cell < (rows - 1) * cols ? cell + cols : cell,
    Home: cell - col,
    End: cell - col + cols - 1,
    PageUp: col,
    PageDown: (rows - 1) * cols + col,
  };
  return steps[key];
}

function hintClasses({ kind, rank, isQuickest, isFaded }: Hint): string {
  return classes("hint", kind, rank !== undefined && "ranked", isQuickest && "quickest", isFaded && "faded");
}

function HintLabel({ hint: { kind, plies, rank, best }, isRoomy }: { hint: Hint; isRoomy: boolean }): JSX.Element {
  if (kind === "guess") return <b>?{rank}</b>;
  const word = { win: "Win", tie: "Tie", loss: "Loss" }[kind];
  const distance = kind === "tie" ? null : plies;
  return (
    <>
      <b>{isRoomy ? word : `${word.charAt(0)}${distance ?? ""}`}</b>
      {isRoomy && distance !== null && <small>in {distance}</small>}
      {best && <i class="star">★</i>}
    </>
  );
}

/** Under gravity, each move's result stands over its column. The cell where it lands tells a screen reader. */
function ColumnHints({ hints, cols }: { hints: readonly Hint[]; cols: number }): JSX.Element {
  return (
    <div class="column-hints" aria-hidden="true">
      {hints.map((hint) => (
        <span key={hint.cell} class={hintClasses(hint)} style={{ gridColumn: (hint.cell % cols) + 1 }}>
          <HintLabel hint={hint} isRoomy={false} />
        </span>
      ))}
    </div>
  );
}

/** The last move, if the board showed its cell free just before. */
function useFreshMove(marks: Mark[], lastMove: number | undefined): number | undefined {
  const shown = useRef({ marks, fresh: undefined as number | undefined });
  if (shown.current.marks.join("") !== marks.join(""))
    shown.current = { marks, fresh: shown.current.marks[lastMove ?? -1] === "." ? lastMove : undefined };
  return shown.current.fresh;
}

export function Board({ game, hints = [], badges, targetOf, preview, onPick }: BoardProps): JSX.Element {
  const { rules, marks, names } = game;
  const { rows, cols, gravity } = rules;
  const grid = useRef<HTMLTableElement>(null);
  const pointerType = useRef("");
  const [focused, setFocused] = useStateOf<number>(`${rows}x${cols}`);
  const [aimed, setAimed] = useStateOf<number>(marks.join(""));
  const [hovered, setHovered] = useState<number>();

  // The library names the cells of a small board by one character, and others in the manner of "b3".
  const hasAxes = gravity || names[0] !== "1";
  const isRoomy = Math.max(rows, cols) <= LONGEST_ROOMY_SIDE;
  const tabStop = focused ?? (hasAxes ? Math.floor(rows / 2) * cols + Math.floor(cols / 2) : 0);
  const pointed = aimed ?? hovered;
  const previewed = pointed === undefined || pointed >= marks.length ? undefined : targetOf?.(pointed);
  const hintAt = new Map(hints.map((hint) => [hint.cell, hint]));
  const lastMove = game.moves?.at(-1)?.cell;
  const freshMove = useFreshMove(marks, lastMove);
  const forbidden = game.moves ? forbiddenCells(game) : [];

  useLayoutEffect(() => {
    // A reply may land in a part of the board that is scrolled away.
    const cell = lastMove === undefined ? undefined : grid.current?.querySelectorAll("button")[lastMove];
    const scroller = cell?.closest(".board-scroller");
    if (!cell || !scroller) return;
    const [box, frame] = [cell.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const beyond = (low: "left" | "top", high: "right" | "bottom"): number =>
      Math.max(0, box[high] + box.width - frame[high]) + Math.min(0, box[low] - box.width - frame[low]);
    scroller.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
  }, [lastMove]);

  function click(cell: number, button: HTMLElement, isByPointer: boolean): void {
    const target = targetOf?.(cell);
    const isUnsure = isByPointer && pointerType.current === "touch" && button.offsetWidth < SMALLEST_SURE_TAP;
    const onlyAims = isUnsure && target !== undefined && target !== previewed;
    setAimed(onlyAims ? cell : undefined);
    if (!onlyAims && target !== undefined) onPick?.(cell);
  }

  function moveFocus(event: KeyboardEvent, cell: number): void {
    const next = event.altKey || event.metaKey ? undefined : cellAfterKey(event.key, cell, rules);
    if (next === undefined) return;
    event.preventDefault();
    grid.current?.querySelectorAll("button")[next]?.focus();
  }

  function cellButton(cell: number, mark: Mark): JSX.Element {
    const row = Math.floor(cell / cols);
    const [hint, badge, isInLine] = [hintAt.get(cell), badges?.get(cell), game.line?.includes(cell)];
    const isInSights =
      aimed !== undefined && (aimed % cols === cell % cols || (!gravity && Math.floor(aimed / cols) === row));
    const isOpen = targetOf?.(cell) !== undefined;
    const shownHint = gravity ? undefined : hint;
    const label = [
      gravity ? `column ${names[cell]} row ${row + 1}` : names[cell],
      mark === "." ? "free" : mark,
      forbidden.includes(cell) && "forbidden",
      cell === lastMove && "last move",
      isInLine && "in the line",
      hint && hintText(hint),
      badge?.label,
    ].filter(Boolean);
    return (
      <button
        type="button"
        class={classes(
          "cell",
          mark === "." ? "free" : mark,
          shownHint && hintClasses(shownHint),
          forbidden.includes(cell) && "forbidden",
          cell === lastMove && "last",
          cell === freshMove && "fresh",
          isInLine && "in-line",
          badge?.kind === "number" && "numbered",
          isInSights && "in-sights",
          cell === previewed && (aimed === undefined ? "previewed" : "aimed"),
        )}
        tabIndex={cell === tabStop ? 0 : -1}
        aria-disabled={!isOpen}
        data-repeats={(isOpen && aimed !== undefined) || undefined}
        onFocus={() => setFocused(cell)}
        onKeyDown={(event) => moveFocus(event, cell)}
        onPointerDown={(event) => {
          pointerType.current = event.pointerType;
        }}
        onPointerEnter={(event) => setHovered(event.pointerType === "touch" ? undefined : cell)}
        onPointerLeave={() => setHovered(undefined)}
        onClick={(event) => click(cell, event.currentTarget, event.detail > 0)}
      >
        <Spoken words={label.join(", ")}>
          {mark !== "." && <MarkIcon key={mark} player={mark} />}
          {mark === "." && !shownHint && cell === previewed && preview && <MarkIcon player={preview} />}
          {!hasAxes && <span class="name">{names[cell]}</span>}
          {shownHint && <HintLabel hint={shownHint} isRoomy={isRoomy} />}
          {badge && <span class={`badge ${badge.kind}`}>{badge.text}</span>}
        </Spoken>
      </button>
    );
  }

  const rowStarts = Array.from({ length: rows }, (_, row) => row * cols);
  const columns = Array.from({ length: cols }, (_, col) => col);
  return (
    <div class="board-frame">
      <div class="board-scroller">
        <div
          data-look={lookOf(rules)}
          class={classes("board", hasAxes && "has-axes", Math.max(rows, cols) > 10 && "dense")}
          style={{ "--rows": rows, "--cols": cols }}
        >
          {gravity && <ColumnHints hints={hints} cols={cols} />}
          {hasAxes && (
            <div class="axis across" aria-hidden="true">
              {columns.map((col) => (
                <span key={col}>{gravity ? names[col] : names[col]?.charAt(0)}</span>
              ))}
            </div>
          )}
          {hasAxes && !gravity && (
            <div class="axis down" aria-hidden="true">
              {rowStarts.map((start) => (
                <span key={start}>{names[start]?.slice(1)}</span>
              ))}
            </div>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA's grid is made */}
          <table ref={grid} role="grid" aria-label="Board">
            <tbody>
              {rowStarts.map((start) => (
                <tr key={start} style={{ "--row": start / cols }}>
                  {columns.map((col) => (
                    <td key={col}>{cellButton(start + col, marks[start + col] ?? ".")}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
      {aimed !== undefined && (
        <div class="aim">
          <p role="status">
            Tap {gravity && "column "}
            {names[aimed]} again to confirm
          </p>
          <Button icon="close" label="Cancel the tap" isQuiet onClick={() => setAimed(undefined)} />
        </div>
      )}
    </div>
  );
}
