/** Chooses the board and the rules. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Rules } from "../../../bindings/wasm/module/ttt4.js";
import { PRESETS } from "../games.js";
import { library } from "../library.js";
import { emptyBoard } from "../state/session.js";
import { causeOf, rulesName } from "../words.js";
import { Button, Dialog, Fault, Field, Form } from "./controls.js";
import { Thumbnail } from "./marks.js";

const MOST_CELLS_A_SIDE_SHOWN = 7;

const FURTHER_RULES = [
  ["gravity", "Gravity", "marks fall to the bottom of their column"],
  ["misere", "Misère", "whoever completes a line loses"],
  ["exact", "Exact", "a longer line does not count"],
  ["renju", "Renju", "X may not make six in a row, two fours or two threes"],
] as const;

export function GameDialog({
  rules,
  onStart,
  onClose,
}: {
  rules: Rules;
  onStart: (game: Game) => void;
  onClose: () => void;
}): JSX.Element {
  const [fault, setFault] = useState<string>();
  const range: [number, number] = [1, library.maxSide];

  function start(game: Game): void {
    onStart(game);
    onClose();
  }

  function startOwn(read: (name: keyof Rules) => string): void {
    const sizes = { rows: Number(read("rows")), cols: Number(read("cols")), k: Number(read("k")) };
    try {
      const ticked = Object.fromEntries(FURTHER_RULES.map(([name]) => [name, !!read(name)]));
      start(emptyBoard({ ...rules, ...sizes, ...ticked }));
    } catch (error) {
      setFault(`That game cannot be played: ${causeOf(error)}.`);
    }
  }

  return (
    <Dialog title="Choose a game" onClose={onClose}>
      <div class="presets">
        {PRESETS.map(({ title, game, moves }) => (
          <button
            key={title}
            type="button"
            aria-current={rulesName(game.rules) === rulesName(rules)}
            onClick={() => start(game)}
          >
            <Thumbnail game={library.game(`${game.text} moves=${moves}`)} most={MOST_CELLS_A_SIDE_SHOWN} />
            <b>{title}</b>
            <small>{rulesName(game.rules)}</small>
          </button>
        ))}
      </div>
      <h3>Or make your own</h3>
      <Form onSubmit={startOwn}>
        <div class="row fill">
          <Field label="Rows" name="rows" initial={rules.rows} range={range} />
          <Field label="Columns" name="cols" initial={rules.cols} range={range} />
          <Field label="In a row (k)" name="k" initial={rules.k} range={range} />
        </div>
        <div>
          {FURTHER_RULES.map(([name, title, meaning]) => (
            <label key={name} class="tick">
              <input type="checkbox" name={name} defaultChecked={rules[name]} />
              <span>
                <b>{title}:</b> {meaning}
              </span>
            </label>
          ))}
        </div>
        <Fault>{fault}</Fault>
        <Button isPrimary>Start</Button>
      </Form>
    </Dialog>
  );
}
