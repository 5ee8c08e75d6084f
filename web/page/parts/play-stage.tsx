/** The game itself, with the result of each move if that is asked for. */
import type { JSX } from "preact";
import type { Analysis, Game, Review } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { type Hint, hintsFor } from "../search/scores.js";
import type { Search } from "../search/use-job.js";
import type { Change } from "../state/address.js";
import { canRedo, emptyBoard, levelToMove, type Session, step, withGame } from "../state/session.js";
import { goalOf, LEVEL_NAMES, placeName, standing, verdictText } from "../words.js";
import { type Badge, Board } from "./board.js";
import { Button, GoOn } from "./controls.js";
import { mistakeAt } from "./review.js";
import { Stage } from "./stage.js";

interface PlayStageProps {
  session: Session;
  change: Change;
  opponent: Search<"choose"> | undefined;
  scoring: Search<"score"> | undefined;
  review: Review | undefined;
  onWhy: () => void;
}

function lastMoveText({ moves, rules }: Game): string | undefined {
  const last = moves.at(-1);
  return last && `${last.player} played ${placeName(rules, last)}.`;
}

function situation(game: Game, analysis: Analysis | undefined): string {
  if (game.outcome === "tie") return "The board is full, and nobody has a line.";
  if (game.outcome && game.rules.misere) return "The other side completed a line.";
  if (analysis)
    return analysis.winner === "unknown"
      ? "The result is not proven yet."
      : `With best play, ${verdictText(analysis)}.`;
  return lastMoveText(game) ?? (game.outcome ? "The line is marked." : goalOf(game.rules));
}

function losingBadge({ game }: Session, review: Review | undefined): Map<number, Badge> {
  const ply = review?.losingPly ?? 0;
  const [move, badge] = [game.moves[ply - 1], mistakeAt(review, ply)];
  return new Map(move && badge && [[move.cell, badge]]);
}

function Legend({ game, hints, scoring }: { game: Game; hints: Hint[]; scoring: Search<"score"> }): JSX.Element {
  return (
    <div class="legend">
      <span>For {game.toMove}:</span>
      <span>
        <b class="hint win">W</b> win
      </span>
      <span>
        <b class="hint tie">T</b> tie
      </span>
      <span>
        <b class="hint loss">L</b> loss
      </span>
      <span>★ best</span>
      <span>Distances count both sides’ moves.</span>
      {hints.some((hint) => hint.kind === "guess") && (
        <span>
          <b class="hint guess ranked">?1</b> not proven; guesses are ranked
        </span>
      )}
      <GoOn search={scoring} isWhole={!scoring.answer?.stopped} />
    </div>
  );
}

export function PlayStage({ session, change, opponent, scoring, review, onWhy }: PlayStageProps): JSX.Element {
  const { game } = session;
  const level = levelToMove(session);
  const isComputersTurn = opponent?.state === "running" || opponent?.state === "done";
  const hints = hintsFor(game.toMove, scoring?.answer?.scores ?? []);
  // Under gravity all the cells of a column have its name, and so lead to the one where a mark lands.
  const legalByName = new Map(game.legal.map((cell) => [game.names[cell], cell]));
  const targetOf = (cell: number): number | undefined =>
    isComputersTurn ? undefined : legalByName.get(game.names[cell]);
  const show = (next: Game): void => change(withGame(session, next), "push");
  const play = (cell: number): void => show(library.play(game.text, game.names[cell] ?? ""));

  function detail(): JSX.Element | string {
    if (!level) return situation(game, scoring?.answer);
    if (isComputersTurn) return `${LEVEL_NAMES[level]} is thinking…`;
    return (
      <>
        {opponent?.error ? `The search failed: ${opponent.error}. ` : `Move for ${game.toMove}, or `}
        <button type="button" class="link" onClick={opponent?.goOn ?? (() => show(game))}>
          let the computer move
        </button>
      </>
    );
  }

  return (
    <Stage
      player={game.outcome ?? game.toMove}
      headline={standing(game)}
      detail={detail()}
      news={level || scoring ? lastMoveText(game) : undefined}
    >
      <Board
        game={game}
        hints={hints}
        badges={losingBadge(session, review)}
        targetOf={targetOf}
        preview={game.toMove}
        onPick={play}
      />
      <div class="toolbar">
        <div class="row">
          <Button
            icon="undo"
            label="Undo"
            isOff={!game.moves.length}
            onClick={() => change(step(session, -1), "replace")}
          />
          <Button
            icon="redo"
            label="Redo"
            isOff={!canRedo(session)}
            onClick={() => change(step(session, 1), "replace")}
          />
          <Button
            id="new-game"
            icon="restart"
            label="New game"
            isPrimary={!!game.outcome}
            onClick={() => show(emptyBoard(game.rules))}
          >
            New
          </Button>
        </div>
        <div class="row">
          <label class="switch">
            <input
              type="checkbox"
              role="switch"
              checked={session.showsResults}
              aria-checked={session.showsResults}
              onChange={() => change({ ...session, showsResults: !session.showsResults }, "replace")}
            />
            Results
          </label>
          <Button isOff={!!game.outcome} onClick={onWhy}>
            Why?
          </Button>
        </div>
      </div>
      {scoring && <Legend game={game} hints={hints} scoring={scoring} />}
    </Stage>
  );
}
