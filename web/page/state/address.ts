/** Keeps the session and the browser's address in step. */
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { causeOf } from "../words.js";
import { readLink, writeLink } from "./link.js";
import { homeSession, type Session } from "./session.js";

const RETRY_MILLISECONDS = 1000;

/** "push" makes a step that Back undoes; "replace" amends the present one. */
export type Change = (next: Session, how: "push" | "replace") => void;

let retry: ReturnType<typeof setTimeout> | undefined;

function writeAddress(hash: string, how: "push" | "replace"): void {
  clearTimeout(retry);
  if (location.hash === hash) return;
  try {
    history[`${how}State`](null, "", hash);
  } catch {
    // Browsers ration these calls: some by an error, and some by ignoring them.
  }
  if (location.hash !== hash) retry = setTimeout(() => writeAddress(hash, how), RETRY_MILLISECONDS);
}

function readAddress(onFault: (message: string) => void): Session | undefined {
  try {
    return location.hash ? readLink(location.hash) : homeSession();
  } catch (error) {
    onFault(`That link cannot be opened: ${causeOf(error)}.`);
    return undefined;
  }
}

/** `onMessage` gets the cause of a bad link, and "" when the session has moved on. */
export function useSession(onMessage: (message: string) => void): [Session, Change] {
  // A bad link that the page starts with stays in the address, where it can be mended.
  const [session, setSession] = useState(() => readAddress(onMessage) ?? homeSession());

  useLayoutEffect(() => {
    const follow = (): void => {
      clearTimeout(retry);
      onMessage("");
      const found = readAddress(onMessage);
      if (found) setSession(found);
      else writeAddress(writeLink(session), "replace");
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [session, onMessage]);

  const change = useCallback<Change>(
    (next, how) => {
      if (how === "push") onMessage("");
      setSession(next);
      writeAddress(writeLink(next), how);
    },
    [onMessage],
  );
  return [session, change];
}
