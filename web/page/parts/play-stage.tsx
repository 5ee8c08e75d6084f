/** The game itself, with the result of each move if that is asked for. */
import type { JSX } from "preact";
import type { Analysis, Game, Review } from "../../../bindings/wasm/module/ttt4.js";
import { forbiddenCells, lookOf } from "../games.js";
import { library } from "../library.js";
import { type Hint, hintsFor } from "../search/scores.js";
import { type Search, useJob } from "../search/use-job.js";
import type { Change } from "../state/address.js";
import { canRedo, emptyBoard, hasHuman, levelToMove, type Session, step, withGame } from "../state/session.js";
import { goalOf, LEVEL_NAMES, opponentOf, placeName, standing, UNREACHABLE, verdictText } from "../words.js";
import { type Badge, Board, numberBadges } from "./board.js";
import { Button, GoOn, Switch } from "./controls.js";
import { mistakeAt } from "./review.js";
import { Stage } from "./stage.js";

interface PlayStageProps {
  session: Session;
  change: Change;
  opponent: Search<"choose"> | undefined;
  scoring: Search<"score"> | undefined;
  review: Review | undefined;
  /** Of a game between two levels. */
  isPaused: boolean;
  onPause: (isPaused: boolean) => void;
  onWhy: () => void;
}

function lastMoveText({ moves, rules }: Game): string | undefined {
  const last = moves.at(-1);
  return last && `${last.player} played ${placeName(rules, last)}.`;
}

function situation(game: Game, analysis: Analysis | undefined): string {
  if (game.outcome === "tie")
    return game.marks.includes(".") ? "X has only forbidden cells left." : "The board is full, and nobody has a line.";
  if (game.outcome && game.rules.misere) return `${opponentOf(game.outcome)} completed a line, and that loses.`;
  if (analysis)
    return analysis.winner === "unknown"
      ? "The result is not proven yet."
      : `With best play, ${verdictText(analysis)}.`;
  return lastMoveText(game) ?? (game.outcome ? "The line is marked." : goalOf(game.rules));
}

/** The numbers of the moves, if they are asked for; and the move that lost the game. */
function badgesOf({ game, showsNumbers }: Session, review: Review | undefined): Map<number, Badge> {
  const badges = showsNumbers && lookOf(game.rules) === "stones" ? numberBadges(game.moves, "move") : new Map();
  const ply = review?.losingPly ?? 0;
  const [move, badge] = [game.moves[ply - 1], mistakeAt(review, ply)];
  return move && badge ? badges.set(move.cell, badge) : badges;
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
      {hints.some((hint) => hint.isQuickest) && (
        <span>
          <b class="hint win quickest">W</b> the quickest known
        </span>
      )}
      <span>Distances count both sides’ moves.</span>
      {hints.some((hint) => hint.kind === "guess") && (
        <span>
          {hints.some((hint) => hint.rank) ? (
            <>
              <b class="hint guess ranked">?1</b> not proven; guesses are ranked
            </>
          ) : (
            <>
              <b class="hint guess">?</b> not proven
            </>
          )}
        </span>
      )}
      <GoOn search={scoring} isWhole={!scoring.answer?.stopped} />
    </div>
  );
}

export function PlayStage(props: PlayStageProps): JSX.Element {
  const { session, change, opponent, scoring, review, isPaused, onPause, onWhy } = props;
  const { game } = session;
  const isSetUp = !game.moves.length && game.marks.some((mark) => mark !== ".");
  const isUnreachable = useJob("reach", isSetUp && { text: game.position })?.answer?.isReachable === false;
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
    if (!level) return `${situation(game, scoring?.answer)}${isUnreachable ? ` ${UNREACHABLE}` : ""}`;
    if (isPaused) return `Paused. ${lastMoveText(game) ?? ""}`;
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
        badges={badgesOf(session, review)}
        targetOf={targetOf}
        preview={game.toMove}
        onPick={play}
      />
      <div class="toolbar">
        <div class="row">
          <Button
            icon="undo"
            label="Undo"
            repeats
            isOff={!game.moves.length}
            onClick={() => change(step(session, -1), "replace")}
          />
          <Button
            icon="redo"
            label="Redo"
            repeats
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
          {level && !hasHuman(session) && (
            <Button
              icon={isPaused ? "play" : "pause"}
              label={isPaused ? "Resume" : "Pause"}
              onClick={() => onPause(!isPaused)}
            />
          )}
        </div>
        <div class="row">
          {lookOf(game.rules) === "stones" && (
            <Switch
              isOn={session.showsNumbers}
              onChange={(showsNumbers) => change({ ...session, showsNumbers }, "replace")}
            >
              Numbers
            </Switch>
          )}
          <Switch
            isOn={session.showsResults}
            onChange={(showsResults) => change({ ...session, showsResults }, "replace")}
          >
            Results
          </Switch>
          <Button isOff={!!game.outcome} onClick={onWhy}>
            Why?
          </Button>
        </div>
      </div>
      {forbiddenCells(game).length > 0 && <p class="legend">A red cross marks a cell that is forbidden to X.</p>}
      {scoring && <Legend game={game} hints={hints} scoring={scoring} />}
    </Stage>
  );
}
