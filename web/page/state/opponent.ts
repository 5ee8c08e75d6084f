/** The computer's moves. */
import { useLayoutEffect } from "preact/hooks";
import { library } from "../library.js";
import { type Search, useJob } from "../search/use-job.js";
import type { Change } from "./address.js";
import { canRedo, hasHuman, levelToMove, type Session, withGame } from "./session.js";

/** Two levels would otherwise play faster than the eye follows. */
const WATCHING_MILLISECONDS = 500;

/** Moves when a level is to move, unless that would wipe out moves that can be redone. */
export function useOpponent(session: Session, change: Change, isWanted: boolean): Search<"choose"> | undefined {
  const level = isWanted && !canRedo(session) && levelToMove(session);
  const search = useJob("choose", !!level && { text: session.game.text, level });
  const name = search?.answer?.move.name;

  useLayoutEffect(() => {
    if (name === undefined) return;
    // It amends the human's step, so that Back takes back both.
    const play = (): void => change(withGame(session, library.play(session.game.text, name)), "replace");
    if (hasHuman(session)) return play();
    const timer = setTimeout(play, WATCHING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [name, session, change]);
  return search;
}
