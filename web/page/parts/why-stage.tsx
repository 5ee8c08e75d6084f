/** Steps through the line that shows a position's result. */
import type { JSX } from "preact";
import type { Game, Verdict, Why } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { isBestLine } from "../search/jobs.js";
import { type Search, useStateOf } from "../search/use-job.js";
import { capitalized, placeName, standing, verdictText } from "../words.js";
import { Board, numberBadges } from "./board.js";
import { Button, GoOn } from "./controls.js";
import { Stage, useEntrance } from "./stage.js";

interface WhyStageProps {
  game: Game;
  why: Search<"why">;
  /** What Results has proven. */
  known: Verdict | undefined;
  onClose: () => void;
}

function introduction({ state, answer }: Search<"why">, isProven: boolean): string {
  if (answer && isBestLine(answer)) return "Step through best play by both sides.";
  if (answer && !answer.stopped) return "Each move keeps the result; faster ways may exist.";
  if (state === "running") return isProven ? "The result is proven. Playing it out…" : "Looking for a proof…";
  if (state !== "done") return "The search has stopped.";
  return isProven
    ? "The result is proven, but time ran out on the line."
    : "No proof was found in the time, so there is no line to show.";
}

function narration(shown: Game, move: Why["line"][number]): string {
  const played = `${move.player} ${move.forced ? "is forced to play" : "plays"} ${placeName(shown.rules, move)}.`;
  return shown.outcome ? `${played} ${standing(shown)}.` : played;
}

export function WhyStage({ game, why, known, onClose }: WhyStageProps): JSX.Element {
  // A line must not change while it is being stepped through.
  const [walk, setWalk] = useStateOf<{ answer: Why | undefined; step: number }>(game.text);
  const { answer, step } = walk?.step ? walk : { answer: why.answer, step: 0 };
  const setStep = (next: number): void => setWalk({ answer, step: next });
  const line = answer?.line ?? [];
  const namesOf = (moves: Why["line"] = []): string => moves.map((move) => move.name).join(",");
  useEntrance("next-step");

  const played = line.slice(0, step);
  const shown = step ? library.game(`${game.position} moves=${namesOf(played)}`) : game;
  const badges = numberBadges(played, "step");
  const last = played.at(-1);
  const verdict = [answer, known].find((each) => each && each.winner !== "unknown");

  return (
    <Stage
      player={verdict?.winner === "unknown" ? null : verdict?.winner}
      headline={verdict ? capitalized(verdictText(verdict)) : why.state === "done" ? "Not proven" : "Why?"}
      detail={last ? narration(shown, last) : introduction(why, !!verdict)}
    >
      <Board game={shown} badges={badges} />
      <div class="toolbar">
        <div class="row">
          <Button icon="left" label="Previous step" repeats isOff={step === 0} onClick={() => setStep(step - 1)} />
          <span class="count">
            {step} of {line.length}
          </span>
          <Button
            id="next-step"
            icon="right"
            label="Next step"
            isPrimary
            repeats
            isOff={step === line.length}
            onClick={() => setStep(step + 1)}
          />
        </div>
        <Button onClick={onClose}>Back to the game</Button>
      </div>
      <div class="legend">
        {namesOf(why.answer?.line) !== namesOf(line) && (
          <button type="button" class="link" onClick={() => setStep(0)}>
            Show the line that was found since
          </button>
        )}
        <GoOn search={why} isWhole={!!why.answer && isBestLine(why.answer)} />
      </div>
    </Stage>
  );
}
