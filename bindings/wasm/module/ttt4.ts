/**
 * libttt4 for browsers and Node. A game is passed as its text, such as "4x4 moves=9,a", and every
 * answer is plain data, so there is nothing to free. Calls block; a page makes them in a worker.
 */
import type {
  Analysis,
  Game,
  Level,
  Limits,
  Mark,
  MatchOptions,
  Move,
  PictureOptions,
  Player,
  Preset,
  Reading,
  ReadOptions,
  Result,
  Review,
  Rules,
  Score,
  Tally,
  Why,
} from "./types.js";
import { instantiate } from "./wasi.js";

export type * from "./types.js";

const ERR_ARGUMENT = 1;
const ERR_NO_MEMORY = 4;
export const ERR_TURN_UNCLEAR = 20;
const ERR_SYNTAX = 30;

/** Bad input, or a failure in the library. */
export class Ttt4Error extends Error {
  override name = "Ttt4Error";

  constructor(
    message: string,
    /** A code of <ttt4/status.h>. */
    readonly status: number,
  ) {
    super(message);
  }
}

/** Writes a position as text. It is empty without `marks`, and without `turn` that is inferred. */
export function positionText(rules: Rules, marks?: readonly Mark[], turn?: Player): string {
  const { rows, cols, k } = rules;
  const row = (index: number): string => marks?.slice(index * cols, (index + 1) * cols).join("") ?? "";
  const board = marks ? Array.from({ length: rows }, (_, index) => row(index)).join("/") : `${rows}x${cols}`;
  const names = (["misere", "exact", "gravity", "renju"] as const).filter((name) => rules[name]).join(",");
  return [board, `k=${k}`, turn && `turn=${turn}`, names && `rules=${names}`].filter(Boolean).join(" ");
}

function checkWhole(name: string, value: number, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Ttt4Error(`${name} must be a whole number from ${least} to ${most}`, ERR_ARGUMENT);
}

/** A score as `engine_draw` takes it, with the codes of <ttt4/base.h>. */
function scoreNumbers({ cell, winner, plies, best, estimate }: Score): number[] {
  const unknown = -1;
  return [cell, { X: 1, O: 2, tie: 3, unknown }[winner], plies ?? unknown, Number(best ?? unknown), estimate];
}

type Argument = number | string | Uint8Array;
type Exported = (...values: number[]) => number;

/** An instance of the library, with tables that last from call to call. */
export class Ttt4 {
  readonly version: string;
  readonly maxSide: number;
  readonly levels: readonly Level[];
  #exports: WebAssembly.Exports;
  #printed: { onLine?: ((line: string) => void) | undefined };

  /** Starts the library from the bytes of ttt4.wasm, or from those compiled. */
  static async load(wasm: BufferSource | WebAssembly.Module): Promise<Ttt4> {
    const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
    const printed: { onLine?: (line: string) => void } = {};
    return new Ttt4(await instantiate(module, (line) => printed.onLine?.(line)), printed);
  }

  private constructor(exports: WebAssembly.Exports, printed: { onLine?: (line: string) => void }) {
    this.#exports = exports;
    this.#printed = printed;
    this.#call("_initialize");
    const about = this.#call<Pick<Ttt4, "version" | "maxSide" | "levels">>("about");
    this.version = about.version;
    this.maxSide = about.maxSide;
    this.levels = about.levels;
  }

  /** Reads a game; with `moves`, only so many of its moves. */
  game(text: string, moves?: number): Game {
    this.#open(text);
    if (moves !== undefined) this.#call("rewind", [checkWhole("moves", moves, 0, 2 ** 31)]);
    return this.#call("describe");
  }

  /** The empty board of a well-known game. */
  preset(name: Preset): Game {
    this.#call("openPreset", [name]);
    return this.#call("describe");
  }

  /** The game after a move, which is given by its name. */
  play(text: string, move: string): Game {
    this.#open(text);
    this.#call("play", [move]);
    return this.#call("describe");
  }

  /** The cell of that name; under gravity, the one where a mark would land. */
  findCell(text: string, name: string): Move {
    this.#open(text);
    return this.#call("findCell", [name]);
  }

  /** Whether any game from the empty board leads to the position; null if the search for one gives up. */
  isReachable(text: string): boolean | null {
    this.#open(text);
    return this.#call<{ reachable: boolean | null }>("reach").reachable;
  }

  /** Reads a file of positions, in any form of docs/formats.md. Faults are readings too. */
  read(file: string | Uint8Array, onReading: (found: Reading) => void, options: ReadOptions = {}): void {
    const bytes = typeof file === "string" ? new TextEncoder().encode(file) : file;
    const { board = "", k = 0, rules = "", marks = "" } = options;
    this.#call("read", [bytes, bytes.length, board, checkWhole("k", k, 0, this.maxSide), rules, marks], onReading);
  }

  /** Proves the winner, and gives a move that keeps the result. */
  solve(text: string, limits: Limits = {}): Result {
    this.#open(text, limits);
    return this.#call("solve");
  }

  /** The winner and the distance after every move. */
  scoreMoves(text: string, limits: Limits = {}): Analysis {
    this.#open(text, limits);
    return this.#call("scoreMoves", [0]);
  }

  /** As `scoreMoves`, but spends nothing on distances. */
  findWinners(text: string, limits: Limits = {}): Analysis {
    this.#open(text, limits);
    return this.#call("scoreMoves", [1]);
  }

  /** A line of play that shows the result. It builds on what `scoreMoves` has proven with the same `memory`. */
  why(text: string, limits: Limits = {}): Why {
    this.#open(text, limits);
    return this.#call("why");
  }

  /** A verdict on each of a game's moves. The limits are for the whole game. */
  review(text: string, limits: Limits = {}): Review {
    this.#open(text, limits);
    return this.#call("review");
  }

  /** The board as an SVG file. */
  picture(text: string, { line = [], scores = [], caption = "", numbers = false }: PictureOptions = {}): string {
    this.#open(text);
    const cells = new Uint8Array(Int32Array.from(line, (move) => move.cell).buffer);
    const scored = new Uint8Array(Float64Array.from(scores.flatMap(scoreNumbers)).buffer);
    return this.#call<{ svg: string }>("draw", [cells, line.length, scored, scores.length, caption, Number(numbers)])
      .svg;
  }

  /** A bot's move. Without a limit it answers within about a second. */
  choose(text: string, level: Level, options: Limits & { seed?: number } = {}): Result & { move: Move } {
    this.#open(text, options);
    return this.#call("choose", [this.#checkLevel(level), checkWhole("seed", options.seed ?? 0)]);
  }

  /** Plays a match from the position. `onTally` hears of it some twenty times a second. */
  match(text: string, options: MatchOptions, onTally?: (soFar: Tally) => void): Tally {
    this.#open(text, options);
    const levels = [this.#checkLevel(options.x), this.#checkLevel(options.o)];
    const numbers = [checkWhole("games", options.games, 1), checkWhole("seed", options.seed ?? 0)];
    return this.#call("match", [...levels, ...numbers], onTally);
  }

  #checkLevel(level: Level): Level {
    if (this.levels.includes(level)) return level;
    throw new Ttt4Error(`the levels are ${this.levels.join(", ")}`, ERR_ARGUMENT);
  }

  #open(text: string, limits?: Limits): void {
    this.#call("open", [text]);
    if (!limits) return;
    const { nodes = 0, seconds = 0, memory = 0, noBook = false } = limits;
    if (!(seconds >= 0)) throw new Ttt4Error("seconds must not be negative", ERR_ARGUMENT);
    const bytes = checkWhole("memory", memory, 0, 2 ** 31);
    this.#call("limit", [checkWhole("nodes", nodes), seconds, bytes, noBook ? 1 : 0]);
  }

  #function(name: string): Exported {
    return this.#exports[name] as Exported;
  }

  /** Copies text or bytes into the library's memory, with a NUL after them. */
  #copyIn(value: string | Uint8Array): number {
    if (typeof value === "string" && value.includes("\0"))
      throw new Ttt4Error("the text holds a NUL character", ERR_SYNTAX);
    const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
    const address = this.#function("allocate")(bytes.length + 1) >>> 0;
    if (!address) throw new Ttt4Error("out of memory", ERR_NO_MEMORY);
    const { buffer } = this.#exports.memory as WebAssembly.Memory;
    const block = new Uint8Array(buffer, address, bytes.length + 1);
    block.set(bytes);
    block[bytes.length] = 0;
    return address;
  }

  /** Makes a call of engine/engine.h, and returns the last line that it prints. */
  #call<Answer>(name: string, values: Argument[] = [], onAnswer?: (answer: Answer) => void): Answer {
    if (this.#printed.onLine) throw new Ttt4Error("a callback cannot use the instance that called it", ERR_ARGUMENT);
    let last: Answer | undefined;
    let failure: { cause: unknown } | undefined;
    // An exception must not unwind the C stack, so it waits for the call to end.
    this.#printed.onLine = (line) => {
      if (failure) return;
      try {
        const answer = JSON.parse(line);
        if (answer.status) throw new Ttt4Error(answer.error, answer.status);
        last = answer;
        onAnswer?.(answer);
      } catch (cause) {
        failure = { cause };
      }
    };
    const blocks: number[] = [];
    try {
      const numbers = values.map((value) => {
        if (typeof value === "number") return value;
        const address = this.#copyIn(value);
        blocks.push(address);
        return address;
      });
      this.#function(name)(...numbers);
    } finally {
      this.#printed.onLine = undefined;
      for (const block of blocks) this.#function("release")(block);
    }
    if (failure) throw failure.cause;
    return last as Answer;
  }
}
