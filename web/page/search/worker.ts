/** A worker: it gets the compiled library, and then one order at a time. */
import { Ttt4 } from "../../../bindings/wasm/module/ttt4.js";
import { causeOf } from "../words.js";
import { type Answer, JOBS, type Kind, type Order, warmedUp } from "./jobs.js";

export type Command = { module: WebAssembly.Module } | { order: Order } | { halt: true };
/** Each order gets just one reply that is its last. */
export type Reply = { answer: Answer<Kind>; isLast: boolean } | { error: string; isLast: true };

let loading: Promise<Ttt4>;
let isHalted = false;

const reply = (message: Reply): void => postMessage(message);
const hearMessages = (): Promise<void> => new Promise((resume) => setTimeout(resume));

async function work<K extends Kind>(order: Order<K>): Promise<Answer<K>> {
  const tell = (answer: Answer<K>): void => reply({ answer, isLast: false });
  const job = JOBS[order.kind](await loading, order, tell);
  if (!("next" in job)) return job;
  for (;;) {
    const { value, done } = job.next();
    if (done) return value;
    tell(value);
    await hearMessages();
    if (isHalted) return value;
  }
}

addEventListener("message", ({ data }: MessageEvent<Command>) => {
  isHalted = "halt" in data;
  if ("module" in data) loading = Ttt4.load(data.module).then(warmedUp);
  if ("order" in data)
    work(data.order).then(
      (answer) => reply({ answer, isLast: true }),
      (error) => reply({ error: causeOf(error), isLast: true }),
    );
});
