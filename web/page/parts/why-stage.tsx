/** Steps through the line that shows a position's result. */
import type { JSX } from "preact";
import type { Game, Why } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { type Search, useStateOf } from "../search/use-job.js";
import { capitalized, placeName, standing, verdictText } from "../words.js";
import { type Badge, Board } from "./board.js";
import { Button, GoOn } from "./controls.js";
import { Stage, useEntrance } from "./stage.js";

function introduction({ winner, plies, stopped }: Why): string {
  if (winner === "unknown") return "No proof was found in the time, so there is no line to show.";
  if (stopped) return "The result is proven, but time ran out on the line.";
  return plies === null
    ? "Each move keeps the result; faster ways may exist."
    : "Step through best play by both sides.";
}

function narration(shown: Game, move: Why["line"][number]): string {
  const played = `${move.player} ${move.forced ? "is forced to play" : "plays"} ${placeName(shown.rules, move)}.`;
  return shown.outcome ? `${played} ${standing(shown)}.` : played;
}

export function WhyStage({ game, why, onClose }: { game: Game; why: Search<"why">; onClose: () => void }): JSX.Element {
  const { answer } = why;
  const line = answer?.line ?? [];
  const [step = 0, setStep] = useStateOf<number>(answer);
  useEntrance("next-step");

  const played = line.slice(0, step);
  const names = played.map((move) => move.name).join(",");
  const shown = step ? library.game(`${game.position} moves=${names}`) : game;
  const badges = new Map(
    played.map(({ cell }, index): [number, Badge] => [cell, { text: `${index + 1}`, label: `step ${index + 1}` }]),
  );
  const last = played.at(-1);

  function detail(): string {
    if (last) return narration(shown, last);
    if (answer) return introduction(answer);
    return why.state === "running" ? "Looking for a proof…" : "The search has stopped.";
  }

  return (
    <Stage
      player={answer?.winner === "unknown" ? null : answer?.winner}
      headline={answer ? capitalized(verdictText(answer)) : "Why?"}
      detail={detail()}
    >
      <Board game={shown} badges={badges} />
      <div class="toolbar">
        <div class="row">
          <Button icon="left" label="Previous step" isOff={step === 0} onClick={() => setStep(step - 1)} />
          <span class="count">
            {step} of {line.length}
          </span>
          <Button
            id="next-step"
            icon="right"
            label="Next step"
            isPrimary
            isOff={step === line.length}
            onClick={() => setStep(step + 1)}
          />
        </div>
        <Button onClick={onClose}>Back to the game</Button>
      </div>
      <div class="legend">
        <GoOn search={why} isWhole={!answer?.stopped} />
      </div>
    </Stage>
  );
}
