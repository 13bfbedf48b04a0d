/** The reader's work. Each change is stored at once, and shows in every editor and every tab. */

import { element } from "./dom";

const PREFIX = "mlbook:";
const CANNOT_STORE =
  "This browser cannot store your work, so it will be lost when you leave or reload the page. " +
  "Download your worksheet, and copy any other edits, before you do.";
const unstored = new Map<string, unknown>();
const listeners = new Set<() => void>();

export function read<T>(key: string): T | undefined {
  if (unstored.has(key)) return unstored.get(key) as T | undefined;
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Store a value, or forget it if it is undefined. */
export function write(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
    if (!document.querySelector(".unstored")) {
      document.body.append(element("p", { className: "unstored", role: "alert" }, CANNOT_STORE));
    }
  }
  notify();
}

/** The values whose keys start with the prefix, by the rest of their keys. */
export function readAll<T>(prefix: string): Record<string, T> {
  const keys = [...unstored.keys()];
  try {
    keys.push(...Object.keys(localStorage).map(key => key.replace(PREFIX, "")));
  } catch {
    // Then all that there is, is unstored.
  }
  const own = keys.filter(key => key.startsWith(prefix) && read(key) !== undefined);
  return Object.fromEntries(own.map(key => [key.slice(prefix.length), read(key) as T]));
}

/** Call a function now, and after every change. What is returned puts an end to that. */
export function watch(listener: () => void): () => void {
  listeners.add(listener);
  listener();
  return () => listeners.delete(listener);
}

function notify(): void {
  for (const listener of [...listeners]) if (listeners.has(listener)) listener();
}

addEventListener("storage", notify);
addEventListener("pageshow", notify); // a page that Back brings out again has missed what changed
