/** The game tree from the position on the board, opened a level at a time. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import { type Hint, hintsFor } from "../search/scores.js";
import { useJob } from "../search/use-job.js";
import { counted, placeName, verdictText } from "../words.js";
import { Button, GoOn, Icon, Spoken } from "./controls.js";
import { MarkIcon, Thumbnail } from "./marks.js";
import { focusBoard } from "./stage.js";

const SECONDS_PER_LEVEL = 4;
const FIRST_SHOWN = 16;
const MOST_THUMBNAIL_CELLS = 49;

interface TreeProps {
  game: Game;
  onShow: (game: Game) => void;
}

function Branch({ game: parent, hint, onShow }: TreeProps & { hint: Hint }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const game = useMemo(() => library.play(parent.text, hint.name), [parent.text, hint.name]);
  const name = `${parent.toMove} ${placeName(parent.rules, hint)}`;
  const result = hint.rank ? `guess ${hint.rank}` : verdictText(hint);
  return (
    <li>
      <div class="branch">
        <button
          type="button"
          aria-expanded={game.outcome ? undefined : isOpen}
          aria-disabled={!!game.outcome}
          onClick={() => setOpen(!isOpen)}
        >
          <Spoken words={`${name}: ${result}${hint.best ? ", best" : ""}`}>
            <Icon name="right" />
            {game.marks.length <= MOST_THUMBNAIL_CELLS && <Thumbnail game={game} />}
            <MarkIcon player={parent.toMove} />
            <b>{hint.name}</b>
            <span class={`hint ${hint.kind}`}>
              {hint.best && "★ "}
              {result}
            </span>
          </Spoken>
        </button>
        <Button icon="go" label={`Go to ${name}`} isQuiet onClick={() => onShow(game)} />
      </div>
      {isOpen && !game.outcome && <Level game={game} onShow={onShow} />}
    </li>
  );
}

function Level({ game, onShow }: TreeProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const scoring = useJob("score", { text: game.position, seconds: SECONDS_PER_LEVEL });
  const hints = hintsFor(game.toMove, scoring?.answer?.scores ?? []);
  const shown = showsAll ? hints : hints.slice(0, FIRST_SHOWN);
  return (
    <ul>
      {shown.map((hint) => (
        <Branch key={hint.cell} game={game} hint={hint} onShow={onShow} />
      ))}
      <li class="more">
        {shown.length < hints.length && (
          <button type="button" class="link" onClick={() => setShowsAll(true)}>
            Show all {counted(hints.length, "move")}
          </button>
        )}
        <GoOn search={scoring} isWhole={!scoring?.answer?.stopped} />
      </li>
    </ul>
  );
}

export function Tree({ game, onShow }: TreeProps): JSX.Element {
  function show(next: Game): void {
    onShow(next);
    focusBoard();
  }
  return (
    <section aria-labelledby="tree-title">
      <h2 id="tree-title">Game tree</h2>
      {game.outcome ? (
        <p class="note">The game is over. Undo a move to see what else could have happened.</p>
      ) : (
        <div class="tree">
          <Level game={game} onShow={show} />
        </div>
      )}
    </section>
  );
}
