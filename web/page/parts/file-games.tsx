/** The games of a file that was opened, and what the reader had to say about it. */
import type { JSX } from "preact";
import type { Game } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import type { Contents } from "../search/jobs.js";
import { remarkText } from "../state/opening.js";
import { capitalized, counted } from "../words.js";
import { Button, Select } from "./controls.js";

const LONGEST_OPTION = 60;

interface FileGamesProps {
  contents: Contents;
  whole: Game;
  onShow: (game: Game) => void;
  onClose: () => void;
}

export function FileGames({ contents, whole, onShow, onClose }: FileGamesProps): JSX.Element {
  const { games, remarks, gameCount, remarkCount } = contents;
  const options = Object.fromEntries(
    games.map(({ line, text }) => [text, `Line ${line}: ${text.slice(0, LONGEST_OPTION)}`]),
  );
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
          value={whole.text}
          options={options}
          onChange={(text) => onShow(library.game(text))}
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
