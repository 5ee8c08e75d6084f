/** The frame round any board: a headline, and the sign that the page is thinking. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../../../bindings/wasm/module/ttt4.js";
import { stopAll } from "../search/pool.js";
import { useBusy } from "../search/use-job.js";
import { Button } from "./controls.js";
import { MarkIcon } from "./marks.js";

interface StageProps {
  player?: Player | "tie" | null | undefined;
  headline: string;
  detail: ComponentChildren;
  /** What a screen reader says before the headline. */
  news?: string;
  children: ComponentChildren;
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
}

/** Puts the focus on a control of a stage that has just come up, and brings the board into sight. */
export function useEntrance(id: string): void {
  useLayoutEffect(() => {
    document.getElementById(id)?.focus({ preventScroll: true });
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
    // When the stage goes, what comes next is the board that takes its place.
    return () => {
      if (document.activeElement?.closest(".stage")) queueMicrotask(focusBoard);
    };
  }, [id]);
}

export function Stage({ player, headline, detail, news, children }: StageProps): JSX.Element {
  const isBusy = useBusy();
  const stop = (): void => {
    stopAll();
    focusBoard();
  };
  return (
    <section class="stage" aria-label="Game">
      <div class="headline">
        {player && player !== "tie" && <MarkIcon player={player} />}
        <div role="status">
          {news && <span class="unseen">{news}</span>}
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        {isBusy && (
          <div class="thinking">
            <span class="spinner" role="progressbar" aria-label="Thinking" />
            <Button onClick={stop}>Stop</Button>
          </div>
        )}
      </div>
      {children}
    </section>
  );
}
