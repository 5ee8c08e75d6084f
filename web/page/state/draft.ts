/** A position while it is being set up. The library says whether it is one. */
import {
  ERR_TURN_UNCLEAR,
  type Game,
  type Mark,
  type Player,
  positionText,
  Ttt4Error,
} from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { causeOf } from "../words.js";

export interface Draft extends Pick<Game, "rules" | "names" | "marks"> {
  brush: Mark;
  /** Until it is chosen, the marks tell. */
  turn?: Player;
}

export function draftOf(game: Game): Draft {
  const draft: Draft = { rules: game.rules, names: game.names, marks: game.marks, brush: game.toMove };
  return checkDraft(draft).game?.toMove === game.toMove ? draft : { ...draft, turn: game.toMove };
}

export function checkDraft(draft: Draft): { game?: Game; fault?: string } {
  try {
    return { game: library.game(positionText(draft.rules, draft.marks, draft.turn)) };
  } catch (error) {
    if (error instanceof Ttt4Error && error.status === ERR_TURN_UNCLEAR) return checkDraft({ ...draft, turn: "X" });
    return { fault: causeOf(error) };
  }
}

/** Puts the brush's mark in a cell, or takes it out if it is there. Under gravity a new mark falls. */
export function paint(draft: Draft, cell: number): Draft {
  const { game } = checkDraft(draft);
  const falls = game?.rules.gravity && draft.marks[cell] === ".";
  const target = falls ? library.findCell(game.text, draft.names[cell] ?? "").cell : cell;
  return { ...draft, marks: draft.marks.with(target, draft.marks[target] === draft.brush ? "." : draft.brush) };
}
