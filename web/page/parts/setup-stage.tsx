/** Puts any marks on the board, in any order. */
import type { JSX } from "preact";
import type { Game, Mark } from "../../../bindings/wasm/module/ttt4.js";
import { useJob } from "../search/use-job.js";
import { checkDraft, type Draft, paint } from "../state/draft.js";
import { capitalized, UNREACHABLE } from "../words.js";
import { Board } from "./board.js";
import { Button } from "./controls.js";
import { Stage, useEntrance } from "./stage.js";

interface SetupStageProps {
  draft: Draft;
  /** Gets undefined when the setting up is over. */
  onChange: (draft: Draft | undefined) => void;
  onDone: (game: Game) => void;
}

interface ChoiceProps<Value extends string> {
  legend: string;
  options: Record<Value, string>;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({ legend, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class="segments">
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SetupStage({ draft, onChange, onDone }: SetupStageProps): JSX.Element {
  const { game, fault } = checkDraft(draft);
  const isUnreachable = useJob("reach", !!game && { text: game.position })?.answer?.isReachable === false;
  useEntrance("setup-done");

  function finish(): void {
    onChange(undefined);
    if (game) onDone(game);
  }

  return (
    <Stage
      headline="Set up a position"
      detail={
        fault ? (
          <span class="fault">{capitalized(fault)}.</span>
        ) : (
          `Pick a cell to put the mark there, or to take it away.${isUnreachable ? ` ${UNREACHABLE}` : ""}`
        )
      }
    >
      <Board
        game={game ?? draft}
        targetOf={(cell) => cell}
        preview={draft.brush === "." || draft.rules.gravity ? undefined : draft.brush}
        onPick={(cell) => onChange(paint(draft, cell))}
      />
      <div class="toolbar">
        <Choice<Mark>
          legend="Mark"
          options={{ X: "X", O: "O", ".": "Erase" }}
          value={draft.brush}
          onChange={(brush) => onChange({ ...draft, brush })}
        />
        <Choice
          legend="To move"
          options={{ X: "X", O: "O" }}
          value={draft.turn ?? game?.toMove}
          onChange={(turn) => onChange({ ...draft, turn })}
        />
      </div>
      <div class="toolbar">
        <Button onClick={() => onChange({ ...draft, marks: draft.marks.map(() => ".") })}>Clear</Button>
        <div class="row">
          <Button onClick={() => onChange(undefined)}>Cancel</Button>
          <Button id="setup-done" isPrimary isOff={!game} onClick={finish}>
            Done
          </Button>
        </div>
      </div>
    </Stage>
  );
}
