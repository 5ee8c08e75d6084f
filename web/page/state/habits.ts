/** How every control of the page behaves under a hasty hand, and as it goes away. */

const CONTROLS = "button, input, select, textarea, summary, a[href]";

/** The control, if each press of it counts, as of one that steps through moves. */
const stepperAt = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest("[data-repeats]") : null;

/** A double click or a held key is one action, whatever has come to lie under it. */
function ignoreRepeats(): void {
  let first: Element | null = null;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    const target = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const isMeant = stepperAt(event) && (first === target || target?.matches(".cell"));
    if (event.detail > 1 && !isMeant) ignore(event);
    else first = target;
  };
  const onKey = (event: KeyboardEvent): void => {
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && event.key === "Enter" && !isTyping && !stepperAt(event)) ignore(event);
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

function tabStops(): HTMLElement[] {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter((each) => each.tabIndex >= 0 && each.offsetParent);
}

/** When the focused control goes, the focus moves to the one that now has its place. */
function passFocusOn(): void {
  let held: { control: Element; earlier: HTMLElement[] } | undefined;
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    const isEarlier = (each: Element): boolean =>
      !!(target.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING);
    held = { control: target, earlier: tabStops().filter(isEarlier) };
  });
  addEventListener("pointerdown", () => {
    held = undefined;
  });
  new MutationObserver(() => {
    if (!held || held.control.isConnected || document.activeElement !== document.body) return;
    const stops = tabStops();
    const before = held.earlier.findLast((each) => stops.includes(each));
    (stops[before ? stops.indexOf(before) + 1 : 0] ?? before)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

export function adoptHabits(): void {
  ignoreRepeats();
  passFocusOn();
}
