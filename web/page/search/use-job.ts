/** Jobs as a component sees them. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Answer, Kind, Request } from "./jobs.js";
import { type Progress, run, watchBusy } from "./pool.js";

const PATIENCE_GROWTH = 4;

export interface Search<K extends Kind> extends Progress<K> {
  /** Runs it again, for longer if it had run out of time. */
  goOn: () => void;
}

interface Attempt<K extends Kind> {
  patience: number;
  earlier?: Answer<K> | undefined;
}

/** State that belongs to one subject, and is undefined for any other. */
export function useStateOf<Value>(subject: unknown): [Value | undefined, (value: Value | undefined) => void] {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a subject that comes back is a new one
  const visit = useMemo(() => ({}), [subject]);
  const [held, hold] = useState<{ visit: object; value: Value | undefined }>();
  const set = useMemo(() => (value: Value | undefined) => hold({ visit, value }), [visit]);
  return [held?.visit === visit ? held.value : undefined, set];
}

/** Runs a job while the request stays the same. An answer is never returned for another request. */
export function useJob<K extends Kind>(kind: K, request: Request<K> | false): Search<K> | undefined {
  const key = request ? JSON.stringify(request) : "";
  const [progress, setProgress] = useStateOf<Progress<K>>(key);
  const [attempt, setAttempt] = useStateOf<Attempt<K>>(key);

  useLayoutEffect(() => {
    if (!key) return;
    let answer = attempt?.earlier;
    return run({ kind, request: JSON.parse(key), patience: 1, ...attempt }, (next) => {
      answer = next.answer ?? answer;
      setProgress({ ...next, answer });
    });
  }, [kind, key, attempt, setProgress]);

  if (!key) return undefined;
  const goOn = (): void => {
    const growth = progress?.state === "done" ? PATIENCE_GROWTH : 1;
    setAttempt({ patience: (attempt?.patience ?? 1) * growth, earlier: progress?.answer });
    setProgress({ state: "running", answer: progress?.answer });
  };
  return { state: "running", ...progress, goOn };
}

export function useBusy(): boolean {
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => watchBusy(setBusy), []);
  return isBusy;
}
