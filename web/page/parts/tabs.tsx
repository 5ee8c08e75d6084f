import type { ComponentChildren, JSX } from "preact";
import { VIEWS, type View } from "../state/session.js";
import { capitalized } from "../words.js";

export function Tabs({
  view,
  onChoose,
  children,
}: {
  view: View;
  onChoose: (view: View) => void;
  children: ComponentChildren;
}): JSX.Element {
  function chooseByKey(event: KeyboardEvent): void {
    const at = VIEWS.indexOf(view);
    const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % VIEWS.length, Home: 0, End: -1 };
    const place = event.altKey || event.metaKey ? undefined : places[event.key];
    const next = place === undefined ? undefined : VIEWS.at(place);
    if (!next) return;
    event.preventDefault();
    onChoose(next);
    document.getElementById(`${next}-tab`)?.focus();
  }

  return (
    <div class="panel">
      <div role="tablist" aria-label="View">
        {VIEWS.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${name}-tab`}
            aria-selected={name === view}
            aria-controls="view"
            tabIndex={name === view ? 0 : -1}
            onClick={() => onChoose(name)}
            onKeyDown={chooseByKey}
          >
            {capitalized(name)}
          </button>
        ))}
      </div>
      <div id="view" role="tabpanel" aria-labelledby={`${view}-tab`}>
        {children}
      </div>
    </div>
  );
}
