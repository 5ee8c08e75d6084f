/** The game as a link, as text and as a picture. */
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Analysis, Why } from "../../../bindings/wasm/module/ttt4.js";
import { gameName } from "../games.js";
import { library } from "../library.js";
import { fullLink } from "../state/link.js";
import { download, pngOf } from "../state/saving.js";
import type { Session } from "../state/session.js";
import { causeOf, standing } from "../words.js";
import { Button, Dialog, Fault } from "./controls.js";

interface ShareDialogProps {
  /** With the game that is on the screen; or else why the board there is none. */
  shown: Session | string;
  analysis: Analysis | undefined;
  why: Why | undefined;
  onClose: () => void;
}

function Copyable({
  label,
  text,
  onNews,
}: {
  label: string;
  text: string;
  onNews: (news: string) => void;
}): JSX.Element {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      onNews(`${label} copied.`);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      field.current?.select();
      onNews(`${label} selected: now copy it.`);
    }
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <input
          ref={field}
          id={id}
          type="text"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label={`Copy the ${label.toLowerCase()}`} onClick={copy}>
          Copy
        </Button>
      </div>
    </div>
  );
}

function Ways({
  session,
  analysis,
  why,
}: Pick<ShareDialogProps, "analysis" | "why"> & { session: Session }): JSX.Element {
  const { game, whole, showsNumbers: numbers } = session;
  const [news, setNews] = useState("");
  const name = `ttt4-${game.rules.rows}x${game.rules.cols}`;
  const caption = `${gameName(game.rules)}: ${standing(game)}`;
  const svg = library.picture(game.text, { caption, numbers, line: why?.line, scores: analysis?.scores });

  const saveText = (): void => download(`${name}.txt`, new Blob([`${whole.text}\n`], { type: "text/plain" }));
  const saveSvg = (): void => download(`${name}.svg`, new Blob([svg], { type: "image/svg+xml" }));
  const savePng = (): Promise<void> =>
    pngOf(svg).then(
      (png) => download(`${name}.png`, png),
      (error) => setNews(`The picture cannot be saved: ${causeOf(error)}.`),
    );

  return (
    <>
      <Copyable label="Link" text={fullLink(session)} onNews={setNews} />
      <Copyable label="Text" text={whole.text} onNews={setNews} />
      <img class="picture" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={caption} />
      <div class="row fill">
        <Button icon="save" label="Save as text" onClick={saveText}>
          Text
        </Button>
        <Button icon="save" label="Save as PNG" onClick={savePng}>
          PNG
        </Button>
        <Button icon="save" label="Save as SVG" onClick={saveSvg}>
          SVG
        </Button>
      </div>
      <p class="note" role="status">
        {news}
      </p>
    </>
  );
}

export function ShareDialog({ shown: now, onClose, ...extras }: ShareDialogProps): JSX.Element {
  // A game between levels, or a match, goes on behind the dialog.
  const [shown] = useState(now);
  const isStill = typeof now !== "string" && typeof shown !== "string" && now.game.text === shown.game.text;
  return (
    <Dialog title="Share or save" onClose={onClose}>
      {typeof shown === "string" ? (
        <Fault>{`There is no position to share yet: ${shown}.`}</Fault>
      ) : (
        <Ways session={shown} analysis={isStill ? extras.analysis : undefined} why={isStill ? extras.why : undefined} />
      )}
    </Dialog>
  );
}
