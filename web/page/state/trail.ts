/** What Back and Forward mean: they move through a game and keep its later moves, and leave the settings alone. */
import type { Game } from "../../../bindings/wasm/module/ttt4.js";
import { settingsKeys } from "./link.js";
import { goTo, type Session, step } from "./session.js";

/** An entry of the browser's history. The last two are the places of the first steps that had the same. */
export interface Step {
  place: number;
  game: number;
  settings: number;
}

export const FIRST_STEP: Step = { place: 0, game: 0, settings: 0 };

function leadsTo(shorter: Game, longer: Game): boolean {
  return `${longer.text},`.startsWith(`${shorter.text}${shorter.moves.length ? "," : " moves="}`);
}

/** The step that a change of session makes; or without one, a link. */
export function nextStep(from: Step, change?: [Session, Session]): Step {
  const place = from.place + 1;
  if (!change) return { place, game: place, settings: place };
  const [before, after] = change;
  const playsOn = leadsTo(before.whole, after.whole) && after.game.moves.length > before.game.moves.length;
  const keepsSettings = settingsKeys(before).join() === settingsKeys(after).join();
  return { place, game: playsOn ? from.game : place, settings: keepsSettings ? from.settings : place };
}

/** The session to show at the step `to`, whose link holds `found`, after `left` at the step `from`. */
export function returnTo(found: Session, to: Step, left: Session, from: Step): Session {
  const { whole, game, view } = found;
  const session = to.settings === from.settings ? { ...left, whole, game, view } : found;
  if (to.game !== from.game) return session;
  const kept = {
    ...session,
    whole: leadsTo(whole, left.whole) ? left.whole : whole,
    game: left.game,
    view: left.view === "simulate" ? view : left.view,
  };
  // Undo and Redo make no steps, so the board may be at that step's move already, or past it.
  const direction = to.place < from.place ? -1 : 1;
  const isBeyond = (game.moves.length - left.game.moves.length) * direction > 0;
  return isBeyond ? goTo(kept, game.moves.length) : step(kept, direction);
}
