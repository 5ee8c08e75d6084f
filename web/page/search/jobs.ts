/** The work that a worker does. A job yields its answer so far, and returns the last one. */
import type {
  Analysis,
  Level,
  MatchOptions,
  Reading,
  ReadOptions,
  Review,
  Tally,
  Ttt4,
  Why,
} from "../../../bindings/wasm/module/ttt4.js";
import { joinAnalyses } from "./scores.js";

/** Enough for a proof of some seconds, and little enough for a phone with several workers. */
const MEMORY = 64 * 2 ** 20;
const FIRST_ROUND_SECONDS = 0.03;
const ROUND_GROWTH = 3;
const MOST_GAMES_KEPT = 1000;
const MOST_REMARKS_KEPT = 20;

/** A file as far as the page keeps it; the counts are of the whole. */
export interface Contents {
  games: Extract<Reading, { kind: "game" }>[];
  remarks: Exclude<Reading, { kind: "game" }>[];
  gameCount: number;
  remarkCount: number;
}

interface Signatures {
  choose: [{ text: string; level: Level }, { move: { name: string } }];
  score: [{ text: string; seconds: number }, Analysis];
  why: [{ text: string; seconds: number }, Why];
  review: [{ text: string; seconds: number }, Review];
  match: [{ text: string; options: MatchOptions; run: number }, Tally];
  read: [{ input: string | Uint8Array; options: ReadOptions }, Contents];
}

export type Kind = keyof Signatures;
export type Request<K extends Kind> = Signatures[K][0];
export type Answer<K extends Kind> = Signatures[K][1];

export interface Order<K extends Kind = Kind> {
  kind: K;
  request: Request<K>;
  /** Multiplies the request's time. */
  patience: number;
  /** The answer of an earlier, shorter run. */
  earlier?: Answer<K> | undefined;
}

/** Gives an answer so far from inside a call, where a job cannot yield. */
type Tell<K extends Kind> = (answer: Answer<K>) => void;
type Job<K extends Kind> = (
  library: Ttt4,
  order: Order<K>,
  tell: Tell<K>,
) => Answer<K> | Generator<Answer<K>, Answer<K>>;

/** Searches in rounds that grow, so that easy answers come at once. The library's tables carry over. */
function* inRounds<Found extends { stopped: boolean }>(
  seconds: number,
  earlier: Found | undefined,
  search: (limits: { seconds: number; memory: number }, earlier: Found | undefined) => Found,
): Generator<Found, Found> {
  let found = earlier;
  for (let round = FIRST_ROUND_SECONDS, left = seconds; ; round *= ROUND_GROWTH) {
    const isLast = left < round * ROUND_GROWTH;
    found = search({ seconds: isLast ? left : round, memory: MEMORY }, found);
    if (isLast || !found.stopped) return found;
    left -= round;
    yield found;
  }
}

/** The later of two answers, unless it knows less. */
function fuller<Found>(earlier: Found | undefined, later: Found, knowledge: (found: Found) => number): Found {
  return earlier && knowledge(earlier) > knowledge(later) ? earlier : later;
}

/** A browser compiles each function as it is first called. This spares the first move that wait. */
export function warmedUp(library: Ttt4): Ttt4 {
  const { text } = library.play("4x4", "1");
  library.scoreMoves(text, { memory: MEMORY });
  library.choose(text, "perfect", { memory: MEMORY });
  return library;
}

export const JOBS: { [K in Kind]: Job<K> } = {
  choose: (library, { request: { text, level } }) =>
    library.choose(text, level, { memory: MEMORY, seed: Math.floor(Math.random() * 2 ** 32) }),

  score: (library, { request: { text, seconds }, patience, earlier }) =>
    inRounds(seconds * patience, earlier, (limits, known) => joinAnalyses(known, library.scoreMoves(text, limits))),

  // One search, since a line must not change while it is being stepped through.
  why: (library, { request: { text, seconds }, patience }) => {
    const quick = library.why(text, { seconds: patience, memory: MEMORY });
    const isWhole = !quick.stopped && quick.winner !== "unknown";
    return isWhole ? quick : library.why(text, { seconds: seconds * patience, memory: MEMORY });
  },

  review: (library, { request: { text, seconds }, patience, earlier }) =>
    inRounds(seconds * patience, earlier, (limits, known) =>
      fuller(
        known,
        library.review(text, limits),
        ({ moves }) => moves.filter((move) => move.verdict !== "unknown").length,
      ),
    ),

  match: (library, { request: { text, options } }, tell) => library.match(text, { ...options, memory: MEMORY }, tell),

  read: (library, { request: { input, options } }) => {
    const contents: Contents = { games: [], remarks: [], gameCount: 0, remarkCount: 0 };
    const keep = (found: Reading): void => {
      if (found.kind === "game") {
        if (contents.gameCount++ < MOST_GAMES_KEPT) contents.games.push(found);
      } else if (contents.remarkCount++ < MOST_REMARKS_KEPT) contents.remarks.push(found);
    };
    library.read(input, keep, options);
    return contents;
  },
};
