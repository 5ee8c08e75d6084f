/** The small parts that the others are made of. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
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
  swap: "M5 8h14m-4-4 4 4-4 4m4 4H5m4-4-4 4 4 4",
  pause: "M9 6v12m6-12v12",
  play: "M8 6v12l10-6z",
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
  /** Each press counts, however quickly they come. */
  repeats?: boolean;
  /** Without this, it submits its form. */
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, label, id, isPrimary, isQuiet, isOff, repeats, onClick, children } = props;
  return (
    <button
      type={onClick ? "button" : "submit"}
      id={id}
      class={classes("button", isPrimary && "primary", isQuiet && "quiet", !children && "square")}
      title={label}
      aria-label={label}
      aria-disabled={isOff || undefined}
      data-repeats={repeats}
      onClick={(event) => {
        // By the time that the browser looks, it may have become a button that submits.
        if (isOff || onClick) event.preventDefault();
        if (!isOff) onClick?.();
      }}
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
  /** The options that keys pass on their way are not chosen: that takes Enter, or leaving the field. */
  waits?: boolean;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const { label, value, options, onChange, waits } = props;
  const id = useId();
  const [passing, setPassing] = useState<Value>();
  const isBrowsing = useRef(false);

  function choose(chosen: Value | undefined): void {
    setPassing(undefined);
    if (chosen !== undefined && chosen !== value) onChange(chosen);
  }

  function noteKey({ key, altKey }: KeyboardEvent): void {
    isBrowsing.current = !!waits && !altKey && !["Enter", "Escape", "Tab", " ", "F4"].includes(key);
    if (key === "Enter") choose(passing);
    if (key === "Escape") choose(undefined);
  }

  const stopBrowsing = (): void => {
    isBrowsing.current = false;
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={passing ?? value}
        onKeyDown={noteKey}
        onKeyUp={stopBrowsing}
        onPointerDown={stopBrowsing}
        onBlur={() => choose(passing)}
        onChange={(event) => (isBrowsing.current ? setPassing : choose)(event.currentTarget.value as Value)}
      >
        {Object.entries<string>(options).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
      {passing !== undefined && passing !== value && <small class="prompt">Press Enter to choose</small>}
    </div>
  );
}

export function Switch(props: { isOn: boolean; onChange: (isOn: boolean) => void; children: string }): JSX.Element {
  const { isOn, onChange, children } = props;
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={isOn} aria-checked={isOn} onChange={() => onChange(!isOn)} />
      {children}
    </label>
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
  onInput?: (text: string) => void;
}

export function Field({ label, name, initial, range, hint, onInput }: FieldProps): JSX.Element {
  const id = useId();
  const [first] = useState(String(initial ?? ""));
  const [fault, setFault] = useState<string>();
  const shared = {
    id,
    name,
    defaultValue: first,
    placeholder: hint,
    required: !hint,
    "aria-invalid": !!fault,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
      setFault(undefined);
      onInput?.(currentTarget.value);
    },
    // The browser cannot point at a field that is folded away.
    onInvalid: ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
      currentTarget.closest("details")?.setAttribute("open", "");
      setFault(currentTarget.validationMessage);
    },
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {range ? (
        <input {...shared} type="number" min={range[0]} max={range[1]} />
      ) : (
        <input {...shared} type="text" autocapitalize="off" />
      )}
      <Fault>{fault}</Fault>
    </div>
  );
}

/** Reads a form's fields as they stand. A box that is not ticked reads as "". */
export function fieldsOf(form: HTMLFormElement): (name: string) => string {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? "");
}

export function Form(props: {
  onSubmit: (read: (name: string) => string) => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit(fieldsOf(event.currentTarget));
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
