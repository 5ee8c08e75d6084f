/** Runs jobs in workers, so that the page never waits for one. */
import { compiled } from "../library.js";
import type { Answer, Kind, Order } from "./jobs.js";
import type { Command, Reply } from "./worker.js";

/** worker.ts, bundled; tools/build.ts fills it in. */
declare const WORKER_SOURCE: string;

const MOST_RUNNING = 5;
const MOST_IDLE = 3;
/** A worker hears nothing inside a search. One that has not halted after so long is ended. */
const HALT_MILLISECONDS = 200;
/** Or so long, while another job waits for its proofs. */
const HANDOVER_MILLISECONDS = 2500;
const SPARE_MILLISECONDS = 100;

export interface Progress<K extends Kind> {
  state: "running" | "done" | "stopped" | "failed";
  answer?: Answer<K> | undefined;
  error?: string;
}

interface Task {
  order: Order;
  report: (progress: Progress<Kind>) => void;
  worker?: Worker;
}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const tasks = new Set<Task>();
const watchers = new Set<(isBusy: boolean) => void>();
const idle: Worker[] = [hire()];
/** The position that each worker's tables last had proofs of; and the workers that are about to halt. */
const subjects = new WeakMap<Worker, string | undefined>();
const halting = new Set<Worker>();

function subjectOf({ kind, request }: Order): string | undefined {
  return (kind === "score" || kind === "why") && "text" in request ? request.text : undefined;
}

function knows(worker: Worker, { order }: Task): boolean {
  return subjectOf(order) !== undefined && subjectOf(order) === subjects.get(worker);
}

function send(worker: Worker, command: Command): void {
  worker.postMessage(command);
}

function hire(): Worker {
  const worker = new Worker(source);
  send(worker, { module: compiled });
  return worker;
}

function release(worker: Worker, last: Reply): void {
  worker.onmessage = worker.onerror = null;
  // After an error the library may have trapped, and cannot be trusted.
  if ("error" in last) worker.terminate();
  else if (idle.push(worker) > MOST_IDLE) idle.shift()?.terminate();
}

function begin(task: Task): void {
  if (task.order.kind === "why" && [...halting].some((worker) => knows(worker, task))) return;
  const place = idle.findLastIndex((worker) => knows(worker, task));
  const [worker = hire()] = idle.splice(place, 1); // or else the last
  subjects.set(worker, subjectOf(task.order) ?? subjects.get(worker));
  const hear = (reply: Reply): void => {
    if (reply.isLast) {
      release(worker, reply);
      tasks.delete(task);
    }
    if ("error" in reply) task.report({ state: "failed", error: reply.error });
    else task.report({ state: reply.isLast ? "done" : "running", answer: reply.answer });
    if (reply.isLast) schedule();
  };
  task.worker = worker;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  worker.onerror = ({ message }) => hear({ error: message || "the browser did not start a worker", isLast: true });
  send(worker, { order: task.order });
  // A spare one, since starting takes longer than a small game's search; so that search goes first.
  setTimeout(() => idle.length || idle.push(hire()), SPARE_MILLISECONDS);
}

function schedule(): void {
  for (const task of [...tasks].slice(0, MOST_RUNNING)) if (!task.worker) begin(task);
  for (const watch of watchers) watch(tasks.size > 0);
}

/** After this the task reports nothing, whatever its worker has sent already. */
function drop(task: Task): void {
  const { worker } = task;
  if (!tasks.delete(task) || !worker) return;
  const finish = (last: Reply): void => {
    clearTimeout(timer);
    halting.delete(worker);
    release(worker, last);
    schedule();
  };
  const end = (): void => finish({ error: "it did not halt", isLast: true });
  let timer = setTimeout(() => {
    if ([...tasks].some((other) => !other.worker && knows(worker, other)))
      timer = setTimeout(end, HANDOVER_MILLISECONDS);
    else end();
  }, HALT_MILLISECONDS);
  halting.add(worker);
  worker.onerror = null;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => data.isLast && finish(data);
  send(worker, { halt: true });
}

/** Starts a job, and returns a function that drops it. */
export function run<K extends Kind>(order: Order<K>, report: (progress: Progress<K>) => void): () => void {
  const task: Task = { order, report: report as Task["report"] };
  tasks.add(task);
  schedule();
  return () => {
    drop(task);
    schedule();
  };
}

/** Stops every job. Each keeps its answer so far. */
export function stopAll(): void {
  for (const task of [...tasks]) {
    drop(task);
    task.report({ state: "stopped" });
  }
  schedule();
}

/** Tells, now and after each change, whether any job is unfinished. Returns a function that ends this. */
export function watchBusy(watch: (isBusy: boolean) => void): () => void {
  watchers.add(watch);
  watch(tasks.size > 0);
  return () => watchers.delete(watch);
}
