/** The games of a file that was opened, and what the reader had to say about it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import type { Contents, Entry } from "../search/contents.js";
import { remarkText } from "../state/opening.js";
import { capitalized, counted } from "../words.js";
import { Button, Select } from "./controls.js";

interface FileGamesProps {
  contents: Contents;
  whole: Game;
  onShow: (game: Game) => void;
  onClose: () => void;
}

function entryName({ file, line, size, moves, outcome }: Entry, index: number): string {
  const length = moves ? counted(moves, "move") : `a position on ${size.replace("x", "×")}`;
  const result = outcome === "tie" ? "a tie" : outcome ? `${outcome} wins` : "unfinished";
  return `${index + 1}: ${length}, ${result} (${file ? `${file}, ` : ""}line ${line})`;
}

export function FileGames({ contents, whole, onShow, onClose }: FileGamesProps): JSX.Element {
  const { games, remarks, gameCount, remarkCount } = contents;
  const [chosen, setChosen] = useState(0);
  // A file may hold a game twice, and the board may have moved on from all of them.
  const shown = games[chosen]?.text === whole.text ? chosen : games.findIndex(({ text }) => text === whole.text);
  const options = Object.fromEntries(games.map((game, index) => [index, entryName(game, index)]));

  function choose(index: string): void {
    const game = games[Number(index)];
    setChosen(Number(index));
    if (game) onShow(library.game(game.text));
  }

  return (
    <section aria-labelledby="file-title" class="stack">
      <div class="row spread">
        <h2 id="file-title">{counted(gameCount, "position")} read</h2>
        <Button icon="close" label="Close the list of positions" isQuiet onClick={onClose} />
      </div>
      {gameCount > 1 && (
        <Select
          label={
            gameCount > games.length ? `Show one of the first ${counted(games.length, "position")}` : "Show a position"
          }
          value={String(shown)}
          options={shown < 0 ? { ...options, [shown]: "Choose one" } : options}
          onChange={choose}
        />
      )}
      {remarkCount > 0 && (
        <ul class="remarks" aria-label="Remarks">
          {remarks.map((remark) => (
            <li key={remarkText(remark)} class={remark.kind === "error" ? "fault" : undefined}>
              {remark.kind === "error" ? `Left out ${remarkText(remark)}` : capitalized(remarkText(remark))}
            </li>
          ))}
          {remarkCount > remarks.length && <li>And {remarkCount - remarks.length} more.</li>}
        </ul>
      )}
    </section>
  );
}
