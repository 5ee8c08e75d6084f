/** Text and files that the user brings: typed, pasted, dropped or picked. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { ReadOptions } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import type { Contents } from "../search/jobs.js";
import { run } from "../search/pool.js";
import { readLink } from "./link.js";
import { type Session, withGame } from "./session.js";

const MOST_MEBIBYTES = 64;

let inputsTaken = 0;

export type Input = string | File;

export type OpenOptions = ReadOptions & { encoding?: string };

export function remarkText({ line, message }: Contents["remarks"][number]): string {
  return line ? `line ${line}: ${message}` : message;
}

/** The part from "#" on, if the input is a link to a page such as this. */
function linkIn(input: Input): string | undefined {
  return typeof input === "string"
    ? input.trim().match(/^(?:(?:https?|file):[^\s#]*)?(#(?:v|board)=\S*)$/)?.[1]
    : undefined;
}

/** The browser's reader heeds a byte-order mark before the encoding that it is given. */
function textOf(file: File, encoding?: string): Promise<string> {
  if (file.size > MOST_MEBIBYTES * 2 ** 20) throw new Error(`the file is over ${MOST_MEBIBYTES} MiB`);
  const { encoding: known } = new TextDecoder(encoding || "utf-8");
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, known);
  });
}

/** Gives at least one game, or fails with the cause. */
async function readInput(given: Input, options: OpenOptions): Promise<Contents> {
  const input = typeof given === "string" ? given : await textOf(given, options.encoding);
  const contents = await new Promise<Contents>((resolve, reject) =>
    run({ kind: "read", request: { input, options }, patience: 1 }, ({ answer, error }) =>
      answer ? resolve(answer) : reject(new Error(error ?? "reading was stopped")),
    ),
  );
  if (contents.gameCount) return contents;
  const cause = contents.remarks.find((remark) => remark.kind === "error");
  throw new Error(cause ? remarkText(cause) : "it holds no position");
}

/** The session with the input's first game, and the contents if there is more to tell of them. Nothing,
 * if a later input has overtaken this one. */
export async function openInput(
  input: Input,
  options: OpenOptions,
  session: Session,
): Promise<{ session: Session; contents?: Contents } | undefined> {
  const turn = ++inputsTaken;
  const link = linkIn(input);
  if (link) return { session: readLink(link) };
  const contents = await readInput(input, options);
  if (turn !== inputsTaken) return undefined;
  // In the Play view the computer might move at once.
  const next: Session = { ...withGame(session, library.game(contents.games[0]?.text ?? "")), view: "explore" };
  return contents.gameCount + contents.remarkCount > 1 ? { session: next, contents } : { session: next };
}

const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio])");

/** Hands over what is pasted or dropped anywhere but into a field. Returns whether a drag is over the page. */
export function usePasteAndDrop(onInput: (input: Input) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      setDragging(false);
      const file = data?.files[0];
      const text = data?.getData("text/plain");
      // A spreadsheet's cells are copied both as text and as a picture.
      const input = event.type === "paste" ? text || file : (file ?? text);
      if (!input || (typeof input === "string" && isTyping(event.target))) return;
      event.preventDefault();
      onInput(input);
    };
    const ending = new AbortController();
    const options = { signal: ending.signal };
    const allowDrop = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(true);
    };
    document.addEventListener("paste", (event) => take(event, event.clipboardData), options);
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    document.addEventListener("dragover", allowDrop, options);
    document.addEventListener("dragleave", (event) => event.relatedTarget ?? setDragging(false), options);
    return () => ending.abort();
  }, [onInput]);
  return isDragging;
}
