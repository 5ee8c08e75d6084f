/** Text and files that the user brings: typed, pasted, dropped or picked. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { ReadOptions, Rules } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import type { Contents, Remark } from "../search/contents.js";
import { run } from "../search/pool.js";
import { causeOf } from "../words.js";
import { readLink } from "./link.js";
import { type Session, withGame } from "./session.js";

const MOST_MEBIBYTES = 64;

let inputsTaken = 0;

export type Input = string | File[];

export type OpenOptions = ReadOptions & { encoding?: string };

export function remarkText({ file, line, message }: Remark): string {
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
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

function read(input: string, options: ReadOptions, current: Rules): Promise<Contents> {
  return new Promise((resolve, reject) =>
    run({ kind: "read", request: { input, options, current }, patience: 1 }, ({ answer, error }) =>
      answer ? resolve(answer) : reject(new Error(error ?? "reading was stopped")),
    ),
  );
}

function firstError({ remarks }: Contents): Remark {
  return remarks.find(({ kind }) => kind === "error") ?? { kind: "error", line: 0, message: "it holds no position" };
}

/** Among several files each entry names its own, and a file that fails is one remark. */
async function readFiles(files: File[], options: OpenOptions, current: Rules): Promise<Contents> {
  const all: Contents = { games: [], remarks: [], gameCount: 0, remarkCount: 0 };
  for (const file of files) {
    const named = files.length > 1 ? { file: file.name } : {};
    try {
      const found = await read(await textOf(file, options.encoding), options, current);
      const remarks = found.gameCount ? found.remarks : [firstError(found)];
      all.games.push(...found.games.map((game) => ({ ...game, ...named })));
      all.remarks.push(...remarks.map((remark) => ({ ...remark, ...named })));
      all.gameCount += found.gameCount;
      all.remarkCount += found.gameCount ? found.remarkCount : 1;
    } catch (error) {
      all.remarks.push({ kind: "error", line: 0, message: causeOf(error), ...named });
      all.remarkCount++;
    }
  }
  return all;
}

/** The session with the input's first game, and the contents if there is more to tell of them. Nothing,
 * if a later input has overtaken this one. It fails with the cause if there is no game. */
export async function openInput(
  input: Input,
  options: OpenOptions,
  session: Session,
): Promise<{ session: Session; contents?: Contents } | undefined> {
  const turn = ++inputsTaken;
  const link = linkIn(input);
  if (link) return { session: readLink(link) };
  const { rules } = session.game;
  const contents = await (typeof input === "string" ? read(input, options, rules) : readFiles(input, options, rules));
  if (turn !== inputsTaken) return undefined;
  if (!contents.gameCount) throw new Error(remarkText(firstError(contents)));
  // In the Play view the computer might move at once.
  const next: Session = { ...withGame(session, library.game(contents.games[0]?.text ?? "")), view: "explore" };
  return contents.gameCount + contents.remarkCount > 1 ? { session: next, contents } : { session: next };
}

const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio])");

/** Hands over what is pasted or dropped anywhere but into a field. Returns whether a drag is over the page. */
export function usePasteAndDrop(onInput: ((input: Input) => void) | false): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    if (!onInput) return;
    const take = (event: Event, data: DataTransfer | null): void => {
      setDragging(false);
      const files = data?.files.length ? [...data.files] : undefined;
      const text = data?.getData("text/plain");
      // A spreadsheet's cells are copied both as text and as a picture.
      const input = event.type === "paste" ? text || files : (files ?? text);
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
