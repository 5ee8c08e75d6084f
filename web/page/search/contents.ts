/** Reads what the user has brought, as far as the page keeps it. */
import type { Outcome, ReadOptions, Rules, Ttt4 } from "../../../bindings/wasm/module/ttt4.js";

const MOST_GAMES_KEPT = 1000;
const MOST_REMARKS_KEPT = 20;

/** A saved game, for one, says all its rules: where it names none, it has none. */
const NAMES_ITS_GAME = /\b(k|rules)\s*=|\b(tictactoe|connect4|gomoku|renju)\b|RU\s*\[/i;

interface Place {
  /** Only among several files. */
  file?: string;
  line: number;
}

export interface Entry extends Place {
  text: string;
  size: string;
  moves: number;
  outcome: Outcome | null;
}

export interface Remark extends Place {
  kind: "notice" | "error";
  message: string;
}

/** The counts are of the whole. */
export interface Contents {
  games: Entry[];
  remarks: Remark[];
  gameCount: number;
  remarkCount: number;
}

const sizeOf = ({ rows, cols }: Rules): string => `${rows}x${cols}`;

function readWith(library: Ttt4, input: string, options: ReadOptions): Contents {
  const games: { line: number; text: string }[] = [];
  const rest = { remarks: [] as Remark[], gameCount: 0, remarkCount: 0 };
  library.read(
    input,
    (found) => {
      if (found.kind === "game") {
        if (rest.gameCount++ < MOST_GAMES_KEPT) games.push(found);
      } else if (rest.remarkCount++ < MOST_REMARKS_KEPT) rest.remarks.push(found);
    },
    options,
  );
  const entries = games.map(({ line, text }): Entry => {
    const { rules, moves, outcome } = library.game(text);
    return { line, text, size: sizeOf(rules), moves: moves.length, outcome };
  });
  return { ...rest, games: entries };
}

/** What neither the input nor the options say is as in the current game, for a board of its size or bare moves. */
export function readContents(library: Ttt4, input: string, options: ReadOptions, current: Rules): Contents {
  const alone = readWith(library, input, options);
  if (options.board || (alone.gameCount && NAMES_ITS_GAME.test(input))) return alone;
  const board = sizeOf(current);
  const rules =
    options.rules || (["misere", "exact", "gravity", "renju"] as const).filter((name) => current[name]).join();
  const here = readWith(library, input, { ...options, board, k: options.k || current.k, rules });
  const fitting = here.games.filter(({ size }) => size === board);
  if (!alone.gameCount) return fitting.length === here.games.length ? here : alone;

  // A list of moves such as "1 1 1" can also pass for a row of marks.
  const hasMoves = ({ games }: Contents): boolean => games.some(({ moves }) => moves > 0);
  const hasOtherSize = alone.games.some(({ size }) => size !== board);
  if (!hasOtherSize || (fitting.length && hasMoves(here) && !hasMoves(alone))) return here;
  const twin = (game: Entry): Entry | undefined =>
    fitting.find(({ line, size, moves }) => line === game.line && size === game.size && moves === game.moves);
  return { ...alone, games: alone.games.map((game) => twin(game) ?? game) };
}
