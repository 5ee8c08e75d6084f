import type { JSX } from "preact";
import type { Rules } from "../../../bindings/wasm/module/ttt4.js";
import { gameName } from "../games.js";
import { useOtherTheme } from "../state/theme.js";
import { rulesName } from "../words.js";
import { Button, Icon } from "./controls.js";
import { MarkIcon } from "./marks.js";

export function Header({
  rules,
  onGame,
  onShare,
}: {
  rules: Rules;
  onGame: () => void;
  onShare: () => void;
}): JSX.Element {
  const [otherTheme, toggleTheme] = useOtherTheme();
  const name = gameName(rules);
  return (
    <header>
      <h1>
        <span class="logo" data-look="marks">
          <MarkIcon player="X" />
          <MarkIcon player="O" />
        </span>
        <span class="wide-only">ttt4</span>
      </h1>
      <button
        type="button"
        class="button game-picker"
        title={rulesName(rules)}
        aria-label={`Change the game: ${name}`}
        onClick={onGame}
      >
        <span>{name}</span>
        <Icon name="down" />
      </button>
      <Button icon="share" label="Share or save" isQuiet onClick={onShare}>
        Share
      </Button>
      <Button icon={otherTheme} label={`Use the ${otherTheme} theme`} isQuiet onClick={toggleTheme} />
    </header>
  );
}
