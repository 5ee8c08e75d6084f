/** Keeps the session and the browser's address in step. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { causeOf } from "../words.js";
import { readLink, writeLink } from "./link.js";
import { homeSession, type Session } from "./session.js";
import { FIRST_STEP, nextStep, returnTo, type Step } from "./trail.js";

const RETRY_MILLISECONDS = 1000;

/** "push" makes a step that Back undoes; "replace" amends the present one. */
export type Change = (next: Session, how: "push" | "replace") => void;

let retry: ReturnType<typeof setTimeout> | undefined;
let here: Step = history.state ?? FIRST_STEP;

function writeAddress(hash: string, how: "push" | "replace", step = here): void {
  clearTimeout(retry);
  try {
    history[`${how}State`](step, "", hash);
  } catch {
    // Browsers ration these calls: some by an error, and some by ignoring them.
  }
  if (location.hash === hash) here = step;
  else retry = setTimeout(() => writeAddress(hash, how, step), RETRY_MILLISECONDS);
}

function readAddress(onFault: (message: string) => void): Session | undefined {
  try {
    return location.hash ? readLink(location.hash) : homeSession();
  } catch (error) {
    onFault(`That link cannot be opened: ${causeOf(error)}.`);
    return undefined;
  }
}

/** The session once the browser has gone to another step, or to a link that is new. */
function arrive(left: Session, onFault: (message: string) => void): Session {
  const [from, found] = [here, readAddress(onFault)];
  const step: Step = history.state ?? nextStep(from);
  const session = found && history.state ? returnTo(found, step, left, from) : (found ?? left);
  here = step;
  writeAddress(writeLink(session), "replace");
  // Undo may have reached the game's start before Back has, whose steps then have nothing to show.
  const isIdle = step.place < from.place && writeLink(session) === writeLink(left);
  if (isIdle && step.place > 0) history.back();
  return session;
}

/** `onMessage` gets the cause of a bad link, and "" when the session has moved on. */
export function useSession(onMessage: (message: string) => void): [Session, Change] {
  // A bad link that the page starts with stays in the address, where it can be mended.
  const [session, setSession] = useState(() => readAddress(onMessage) ?? homeSession());
  const latest = useRef(session);

  useLayoutEffect(() => {
    history.replaceState(here, "");
    // Unlike "hashchange", this comes with the new address, so no move can slip in between.
    const follow = (): void => {
      onMessage("");
      latest.current = arrive(latest.current, onMessage);
      setSession(latest.current);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [onMessage]);

  const change = useMemo<Change>(
    () => (next, how) => {
      // It would amend a step that has just been left.
      if (how === "replace" && session !== latest.current) return;
      if (how === "push") onMessage("");
      const step = how === "push" ? nextStep(here, [latest.current, next]) : here;
      latest.current = next;
      setSession(next);
      const hash = writeLink(next);
      if (hash !== location.hash) writeAddress(hash, how, step);
    },
    [session, onMessage],
  );
  return [session, change];
}
