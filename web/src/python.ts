/** Asking the worker's Python, which starts when it is first needed and does one job at a time. */

import type { Job, Message } from "./messages";

export type Listener = (style: string, text: string) => void;
export type Outcome = Exclude<Message, { kind: "ready" | "event" }> | { kind: "stopped" };

interface Run {
  job: Job;
  listen: Listener;
  finish: (outcome: Outcome) => void;
}

let worker: Worker | undefined;
let isReady = false;
let running: Run | undefined;
let waiting: Run | undefined;

/** Run a job. Any other is stopped first, unless that is one that only prepares for it. */
export function ask(job: Job, listen: Listener): Promise<Outcome> {
  stop();
  return new Promise(finish => {
    waiting = { job, listen, finish };
    listen("progress", isReady ? "" : "starting Python");
    worker ??= start();
    next();
  });
}

/** Get ready for a job that is likely to come, if Python has nothing else to do. */
export function prepare(job: Job): void {
  if (!running && !waiting) void ask(job, () => undefined);
}

/** Nothing but ending the worker can stop a loop. The next job starts another. */
export function stop(): void {
  waiting?.finish({ kind: "stopped" });
  waiting = undefined;
  if (running && !running.job.request.do.startsWith("prepare")) end({ kind: "stopped" });
}

function end(outcome: Outcome): void {
  worker?.terminate();
  running?.finish(outcome);
  waiting?.finish(outcome);
  worker = running = waiting = undefined;
  isReady = false;
}

function next(): void {
  if (!isReady || running || !waiting) return;
  [running, waiting] = [waiting, undefined];
  running.listen("progress", "");
  worker?.postMessage(running.job);
}

function start(): Worker {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  started.onerror = () => end({ kind: "failed", text: "its files could not be loaded" });
  started.onmessage = ({ data }: MessageEvent<Message>) => {
    if (started !== worker) return;
    if (data.kind === "event") return running?.listen(data.style, data.text);
    if (data.kind === "failed") return end(data);
    if (data.kind === "done") running?.finish(data);
    [isReady, running] = [true, undefined];
    next();
  };
  return started;
}
