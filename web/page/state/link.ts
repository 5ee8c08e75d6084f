/** The part of a link after "#". People store these: docs/web.md fixes the format, and tests/links.json pins it. */
import type { Game, Player } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { goTo, type Seat, type Session, VIEWS } from "./session.js";

const VERSION = 1;
const GAME_KEYS = ["k", "turn", "rules", "moves"];
const LONGEST_QUOTE = 24;

export function settingsKeys({ seats, showsResults, showsNumbers }: Session): (string | false)[] {
  return [
    seats.X !== "human" && `x=${seats.X}`,
    seats.O !== "human" && `o=${seats.O}`,
    showsResults && "results=1",
    showsNumbers && "numbers=1",
  ];
}

export function writeLink(session: Session): string {
  const { whole, game, view } = session;
  const [marks = "", ...keys] = whole.text.split(" ");
  const board = /[XO]/.test(marks) ? marks : `${whole.rules.rows}x${whole.rules.cols}`;
  const parts = [
    `v=${VERSION}`,
    `board=${board}`,
    ...keys,
    game.moves.length < whole.moves.length && `at=${game.moves.length}`,
    ...settingsKeys(session),
    view !== "play" && `view=${view}`,
  ];
  return `#${parts.filter(Boolean).join("&")}`;
}

const quoted = (text: string): string => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

class Fields {
  #all: URLSearchParams;

  constructor(hash: string) {
    this.#all = new URLSearchParams(hash.replace(/^#/, ""));
  }

  get(key: string): string | undefined {
    const [value, again] = this.#all.getAll(key);
    if (again !== undefined) throw new Error(`it has ${key}= twice`);
    // In a position's text this would start a note, and hide the keys after it.
    if (value?.includes("#")) throw new Error(`${key}= has a “#” in it`);
    return value;
  }

  /** One of the choices; the first, if the key is missing. */
  choice<Choice extends string>(key: string, choices: readonly [Choice, ...Choice[]]): Choice {
    const value = this.get(key) ?? choices[0];
    const found = choices.find((choice) => choice === value.toLowerCase());
    if (!found) throw new Error(`${key}= is ${quoted(value)}, and must be one of ${choices.join(", ")}`);
    return found;
  }

  number(key: string): number | undefined {
    const value = this.get(key);
    if (value !== undefined && !/^\d+$/.test(value))
      throw new Error(`${key}= is ${quoted(value)}, and must be a number`);
    return value === undefined ? undefined : Number(value);
  }
}

function readGame(fields: Fields): Game {
  const board = fields.get("board");
  if (!board) throw new Error("it has no board=, so it may have been cut short");
  const keys = GAME_KEYS.filter((key) => fields.get(key) !== undefined).map((key) => `${key}=${fields.get(key)}`);
  return library.game([board, ...keys].join(" "));
}

/** Throws an error that names the cause if the link is faulty. */
export function readLink(hash: string): Session {
  const fields = new Fields(hash);
  const version = fields.number("v") ?? 1;
  if (version < 1 || version > VERSION)
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  const whole = readGame(fields);
  const at = fields.number("at") ?? whole.moves.length;
  if (at > whole.moves.length) throw new Error(`at= is ${at}, but the game ends after move ${whole.moves.length}`);
  const seat = (player: Player): Seat => fields.choice<Seat>(player.toLowerCase(), ["human", ...library.levels]);
  const isOn = (key: string): boolean => fields.choice(key, ["0", "1"]) === "1";
  const settings = {
    seats: { X: seat("X"), O: seat("O") },
    showsResults: isOn("results"),
    showsNumbers: isOn("numbers"),
  };
  return goTo({ whole, game: whole, ...settings, view: fields.choice("view", VIEWS) }, at);
}

export const fullLink = (session: Session): string => new URL(writeLink(session), location.href).href;
