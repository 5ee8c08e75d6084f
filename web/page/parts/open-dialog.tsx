/** Takes a game as text or as a file. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { library } from "../library.js";
import { type Input, type OpenOptions, usePasteAndDrop } from "../state/opening.js";
import { causeOf } from "../words.js";
import { Button, Dialog, Fault, Field, Form, fieldsOf } from "./controls.js";

interface OpenDialogProps {
  onOpen: (input: Input, options: OpenOptions) => Promise<void>;
  onClose: () => void;
}

export function OpenDialog({ onOpen, onClose }: OpenDialogProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  function open(read: (name: string) => string, brought?: Input): void {
    const options = {
      board: read("board").trim(),
      k: Number(read("k")),
      rules: read("rules").trim(),
      marks: read("marks").trim(),
      encoding: read("encoding").trim(),
    };
    const files = [...(picker.current?.files ?? [])];
    const input = brought ?? (files.length ? files : read("text"));
    // So that the same file can be picked again, once it or an option is mended.
    if (picker.current) picker.current.value = "";
    onOpen(input, options).catch((error) => setFault(`That cannot be opened: ${causeOf(error)}.`));
  }

  usePasteAndDrop((input) => {
    const form = picker.current?.form;
    if (form?.reportValidity()) open(fieldsOf(form), input);
  });

  return (
    <Dialog title="Open a position" onClose={onClose}>
      <Form onSubmit={open}>
        <div class="field">
          <label for="pasted">A position, a saved game, a drawn board, spreadsheet rows, SGF or .psq</label>
          <textarea
            id="pasted"
            name="text"
            rows={6}
            autofocus
            autocapitalize="off"
            spellcheck={false}
            placeholder={"X O .\n. X .\n. . ."}
          />
        </div>
        <details>
          <summary>What the text does not say itself</summary>
          <div class="pairs">
            <Field label="Size or game (--board, --game)" name="board" hint="such as 3x3 or connect4" />
            <Field label="In a row (-k)" name="k" range={[1, library.maxSide]} hint="such as 5" />
            <Field label="Rules (--rules)" name="rules" hint="such as gravity" />
            <Field label="X, O, free (--marks)" name="marks" hint="such as 1,2,0" />
            <Field label="A file's encoding (--encoding)" name="encoding" hint="such as shift_jis" />
          </div>
        </details>
        <Fault>{fault}</Fault>
        <div class="row spread">
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={(event) => event.currentTarget.form?.requestSubmit()}
          />
          <Button icon="open" onClick={() => picker.current?.click()}>
            Choose a file
          </Button>
          <Button isPrimary>Open</Button>
        </div>
        <p class="note">You can also paste, or drop files, anywhere on the page.</p>
      </Form>
    </Dialog>
  );
}
