/** The work that a worker does. A job yields its answer so far, and returns the last one. */
import type {
  Analysis,
  Level,
  MatchOptions,
  ReadOptions,
  Review,
  Rules,
  Tally,
  Ttt4,
  Why,
} from "../../../bindings/wasm/module/ttt4.js";
import { type Contents, readContents } from "./contents.js";
import { joinAnalyses } from "./scores.js";

/** Enough for a proof of some seconds, and little enough for a phone with several workers. */
const MEMORY = 64 * 2 ** 20;
const FIRST_ROUND_SECONDS = 0.03;
const ROUND_GROWTH = 3;
/** Why? waits for the round that is under way, since it builds on its proofs. */
const LONGEST_PROVEN_ROUND_SECONDS = 2;

interface Signatures {
  choose: [{ text: string; level: Level }, { move: { name: string } }];
  score: [{ text: string; seconds: number }, Analysis];
  why: [{ text: string; seconds: number }, Why];
  review: [{ text: string; seconds: number }, Review];
  match: [{ text: string; options: MatchOptions; run: number }, Tally];
  read: [{ input: string; options: ReadOptions; current: Rules }, Contents];
  reach: [{ text: string }, { isReachable: boolean | null }];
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
  longest: (found: Found) => number = () => seconds,
): Generator<Found, Found> {
  let found = earlier;
  for (let round = FIRST_ROUND_SECONDS, left = seconds; ; round *= ROUND_GROWTH) {
    const most = found ? longest(found) : seconds;
    const spent = Math.min(left < round * ROUND_GROWTH ? left : round, most);
    found = search({ seconds: spent, memory: MEMORY }, found);
    left -= spent;
    if (left <= 0 || !found.stopped) return found;
    yield found;
  }
}

/** Whether a line is all that it can be: played out, and best play. */
export const isBestLine = ({ winner, plies, stopped }: Why): boolean =>
  !stopped && (plies !== null || winner === "tie");

const worthOf = (why: Why): number => Number(why.winner !== "unknown") + Number(!why.stopped) + Number(isBestLine(why));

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
    inRounds(
      seconds * patience,
      earlier,
      (limits, known) => joinAnalyses(known, library.scoreMoves(text, limits)),
      ({ winner }) => (winner === "unknown" ? Number.POSITIVE_INFINITY : LONGEST_PROVEN_ROUND_SECONDS),
    ),

  *why(library, { request: { text, seconds }, patience, earlier }) {
    const search = (time: number, known: Why | undefined): Why =>
      fuller(known, library.why(text, { seconds: time, memory: MEMORY }), worthOf);
    const quick = search(1, earlier);
    if (isBestLine(quick)) return quick;
    yield quick;
    return search(seconds * patience, quick);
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

  read: (library, { request: { input, options, current } }) => readContents(library, input, options, current),

  reach: (library, { request: { text } }) => ({ isReachable: library.isReachable(text) }),
};
