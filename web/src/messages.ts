/** What the page and the worker say to each other. mlbook/apps/browser/requests.py answers. */

export interface Request {
  do: string;
  [argument: string]: unknown;
}

/** A file goes with a request as its `path`. */
export interface Job {
  request: Request;
  file?: File;
}

export type Message =
  | { kind: "ready" }
  | { kind: "event"; style: string; text: string }
  | { kind: "done"; result: unknown; saved: File[] }
  | { kind: "failed"; text: string };
