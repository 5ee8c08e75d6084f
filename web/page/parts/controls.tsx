/** The small parts that the others are made of. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Kind } from "../search/jobs.js";
import type { Search } from "../search/use-job.js";

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4",
  restart: "M12 5v14M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  down: "m7 10 5 5 5-5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6",
  save: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  open: "M4 19V6h6l2 2h8v11z",
  edit: "m5 19 1-4L16 5l3 3L9 18z",
  go: "M5 12h14m-5-5 5 5-5 5",
  dark: "M19 14.5A8 8 0 0 1 9.5 5 7.5 7.5 0 1 0 19 14.5z",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-5v1m0 16v1m-9-9h1m16 0h1M5.6 5.6l.7.7m11.4 11.4.7.7m0-12.8-.7.7M6.3 17.7l-.7.7",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon?: keyof typeof ICONS;
  /** The name of a button that shows only an icon, or that has no room for all of it. */
  label?: string;
  id?: string;
  isPrimary?: boolean;
  isQuiet?: boolean;
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  isOff?: boolean;
  /** Without this, it submits its form. */
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button({ icon, label, id, isPrimary, isQuiet, isOff, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      id={id}
      class={classes("button", isPrimary && "primary", isQuiet && "quiet", !children && "square")}
      title={label}
      aria-label={label}
      aria-disabled={isOff || undefined}
      onClick={(event) => (isOff ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(" ");

interface SelectProps<Value extends string> {
  label: ComponentChildren;
  value: Value;
  options: Record<Value, string>;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {Object.entries<string>(options).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FieldProps {
  label: string;
  name: string;
  initial?: number | string;
  /** Makes it a field for a whole number. */
  range?: [number, number];
  /** Makes it optional, and says what stands for an empty one. */
  hint?: string;
}

export function Field({ label, name, initial, range, hint }: FieldProps): JSX.Element {
  const id = useId();
  const shared = { id, name, defaultValue: String(initial ?? ""), placeholder: hint, required: !hint };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {range ? (
        <input {...shared} type="number" min={range[0]} max={range[1]} />
      ) : (
        <input {...shared} type="text" autocapitalize="off" />
      )}
    </div>
  );
}

/** A form whose fields are read as it is submitted. A box that is not ticked reads as "". */
export function Form(props: {
  onSubmit: (read: (name: string) => string) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        props.onSubmit((name) => String(data.get(name) ?? ""));
      }}
    >
      {props.children}
    </form>
  );
}

/** Signs and abbreviations, with the words that a screen reader says in their place. */
export function Spoken({ words, children }: { words: string; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <span class="unseen">{words}</span>
      <span class="signs" aria-hidden="true">
        {children}
      </span>
    </>
  );
}

export function Fault({ children }: { children: string | undefined }): JSX.Element | null {
  return children ? (
    <p class="fault" role="alert">
      {children}
    </p>
  ) : null;
}

/** What a search that fell short offers: the cause of its failure, or more time. */
export function GoOn<K extends Kind>({
  search,
  isWhole,
}: {
  search: Search<K> | undefined;
  isWhole: boolean;
}): JSX.Element | null {
  if (!search || search.state === "running" || (isWhole && search.answer)) return null;
  return (
    <span class="go-on">
      {search.error && <Fault>{`The search failed: ${search.error}.`}</Fault>}
      <button type="button" class="link" onClick={search.goOn}>
        {search.state === "done" ? "Think longer" : "Go on thinking"}
      </button>
    </span>
  );
}

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={props.onClose}>
      <div class="row spread">
        <h2 id={titleId}>{props.title}</h2>
        <Button icon="close" label="Close" isQuiet onClick={props.onClose} />
      </div>
      {props.children}
    </dialog>
  );
}
