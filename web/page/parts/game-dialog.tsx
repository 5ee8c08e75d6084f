/** Chooses the board and the rules. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game, Rules } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { emptyBoard } from "../state/session.js";
import { causeOf, rulesName } from "../words.js";
import { Button, Dialog, Fault, Field, Form } from "./controls.js";
import { Thumbnail } from "./marks.js";

/** The moves only decorate the picture. */
const PRESETS = [
  { title: "Home game", game: library.game("4x4"), moves: "6,b,7" },
  { title: "Tic-tac-toe", game: library.preset("tictactoe"), moves: "5,1,3" },
  { title: "Connect Four", game: library.preset("connect4"), moves: "4,4,3,5,3,2,4" },
  { title: "Gomoku", game: library.preset("gomoku"), moves: "h8,i9,g9,i7,i8,g8,f10,j8,h10" },
];

const FURTHER_RULES = [
  ["gravity", "Gravity", "marks fall to the bottom of their column"],
  ["misere", "Misère", "whoever completes a line loses"],
  ["exact", "Exact", "a longer line does not count"],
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
      start(emptyBoard({ ...sizes, gravity: !!read("gravity"), misere: !!read("misere"), exact: !!read("exact") }));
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
            <Thumbnail game={library.game(`${game.text} moves=${moves}`)} />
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
