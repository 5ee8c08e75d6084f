/** Jobs as a component sees them. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Kind, Request } from "./jobs.js";
import { type Progress, run, watchBusy } from "./pool.js";

const PATIENCE_GROWTH = 4;

export interface Search<K extends Kind> extends Progress<K> {
  /** Runs it again, for longer if it had run out of time. */
  goOn: () => void;
}

/** State that belongs to one subject, and is undefined for any other. */
export function useStateOf<Value>(subject: unknown): [Value | undefined, (value: Value | undefined) => void] {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a subject that comes back is a new one
  const visit = useMemo(() => ({}), [subject]);
  const [held, hold] = useState<{ visit: object; value: Value | undefined }>();
  const set = useMemo(() => (value: Value | undefined) => hold({ visit, value }), [visit]);
  return [held?.visit === visit ? held.value : undefined, set];
}

/**
 * Runs a job while the request stays the same. An answer is never returned for another request. A job that is
 * set aside keeps its answer, and goes on from that afterwards.
 */
export function useJob<K extends Kind>(kind: K, request: Request<K> | false, isAside = false): Search<K> | undefined {
  const key = request ? JSON.stringify(request) : "";
  const [progress, setProgress] = useStateOf<Progress<K>>(key);
  const [patience = 1, setPatience] = useStateOf<number>(key);
  const latest = useRef(progress);
  latest.current = progress;
  const runs = key !== "" && !isAside && (progress?.state ?? "running") === "running";

  useLayoutEffect(() => {
    if (!runs) return;
    let answer = latest.current?.answer;
    return run({ kind, request: JSON.parse(key), patience, earlier: answer }, (next) => {
      answer = next.answer ?? answer;
      setProgress({ ...next, answer });
    });
  }, [kind, key, runs, patience, setProgress]);

  if (!key) return undefined;
  const goOn = (): void => {
    if (progress?.state === "done") setPatience(patience * PATIENCE_GROWTH);
    setProgress({ state: "running", answer: progress?.answer });
  };
  return { state: "running", ...progress, goOn };
}

export function useBusy(): boolean {
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => watchBusy(setBusy), []);
  return isBusy;
}
