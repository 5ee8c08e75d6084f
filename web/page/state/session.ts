/** All that the address holds, and the steps from one such state to the next. */
import { type Game, type Level, type Player, positionText, type Rules } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";

export const VIEWS = ["play", "explore", "simulate"] as const;
export type View = (typeof VIEWS)[number];
export type Seat = Level | "human";

export interface Session {
  /** The game with all its moves, also those that were undone. */
  whole: Game;
  /** The game as far as the board shows it. */
  game: Game;
  seats: Record<Player, Seat>;
  showsResults: boolean;
  showsNumbers: boolean;
  view: View;
}

export function homeSession(): Session {
  const game = library.game("4x4");
  const seats = { X: "human", O: "medium" } as const;
  return { whole: game, game, seats, showsResults: false, showsNumbers: false, view: "play" };
}

export const withGame = (session: Session, game: Game): Session => ({ ...session, whole: game, game });

export const emptyBoard = (rules: Rules): Game => library.game(positionText(rules));

export const goTo = (session: Session, moves: number): Session => ({
  ...session,
  game: library.game(session.whole.text, moves),
});

export const canRedo = ({ whole, game }: Session): boolean => game.moves.length < whole.moves.length;

/** The level that plays the side to move. Outside the Play view, both sides are moved by hand. */
export function levelToMove({ game, seats, view }: Session): Level | undefined {
  const seat = seats[game.toMove];
  return view === "play" && !game.outcome && seat !== "human" ? seat : undefined;
}

export const hasHuman = ({ seats }: Session): boolean => seats.X === "human" || seats.O === "human";

/** Undoes or redoes a move; against the computer, as far as the human's turn. */
export function step(session: Session, direction: 1 | -1): Session {
  const at = session.game.moves.length;
  const fits = (moves: number): boolean => moves >= 0 && moves <= session.whole.moves.length;
  if (!fits(at + direction)) return session;
  const next = goTo(session, at + direction);
  return levelToMove(next) && hasHuman(session) && fits(at + 2 * direction) ? goTo(session, at + 2 * direction) : next;
}
