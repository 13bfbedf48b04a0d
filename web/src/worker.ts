/** Python, in a worker that the page can end at any time. */

import type { loadPyodide } from "pyodide";
import type { Job, Message } from "./messages";

const FOLDER = new URL(".", import.meta.url).href;
const UPLOADS = "/uploads";
const NEED_TESTS = ["check", "prepare_to_check", "own_lesson", "program"]; // a worksheet imports pytest
const RECURSION_LIMIT = 400; // with more, a worker's own stack may run out first, which ends Python
const send = (message: Message) => postMessage(message);
const fromNetwork = fetch.bind(globalThis);

/** Make `fetch`, and so Pyodide too, download each of the site's files only once. */
async function keepDownloads(): Promise<void> {
  const reply = await fromNetwork(`${FOLDER}manifest.json`, { cache: "no-cache" });
  const digests = Object.entries((await reply.json()) as Record<string, string>);
  const versions = new Map(digests.map(([name, digest]) => [FOLDER + name, `${FOLDER}${name}?${digest}`]));
  // There is no such cache on plain http, or where a browser refuses it. Then its usual one serves.
  const cache = await globalThis.caches?.open(FOLDER).catch(() => undefined);
  for (const { url } of (await cache?.keys()) ?? []) {
    if (![...versions.values()].includes(url)) await cache?.delete(url);
  }
  globalThis.fetch = async (address, options) => {
    const url = versions.get(new Request(address).url);
    if (!url) return fromNetwork(address, options);
    const kept = await cache?.match(url);
    if (kept) return kept;
    const fresh = await fromNetwork(url, { cache: "force-cache" });
    if (!fresh.ok) throw new Error(`${url} gave ${fresh.status}`);
    cache?.put(url, fresh.clone()).catch(() => undefined);
    return fresh;
  };
}

const download = async (name: string) => (await fetch(FOLDER + name)).arrayBuffer();

async function start() {
  await keepDownloads();
  const book = download("book.zip");
  const loader = (await import(`${FOLDER}pyodide.mjs`)) as { loadPyodide: typeof loadPyodide };
  const env = { PYTHONPATH: "/book", PYTHON_CPU_COUNT: "1", PYTHONBREAKPOINT: "0" };
  const python = await loader.loadPyodide({ indexURL: FOLDER, env, stdin: () => null });
  const unpack = (archive: ArrayBuffer) => python.unpackArchive(archive, "zip", { extractDir: "/book" });
  unpack(await book);
  const answer = python.runPython(`
import importlib, os, sys
sys.setrecursionlimit(${RECURSION_LIMIT})
os.chdir("/book")
importlib.invalidate_caches()
from mlbook.apps.browser.requests import answer
answer`) as (request: string, send: (style: string, text: string) => void) => string;
  let tests: Promise<void> | undefined;
  let uploads = 0;

  async function addTests(): Promise<void> {
    const archives = await Promise.all(["pytest.zip", "tests.zip"].map(download));
    archives.forEach(unpack);
    python.runPython("importlib.invalidate_caches()");
  }

  async function run({ request, file }: Job): Promise<Message> {
    if (NEED_TESTS.includes(request.do)) await (tests ??= addTests());
    const folder = `${UPLOADS}/${++uploads}`;
    python.FS.mkdirTree(folder);
    if (file) {
      request.path = `${folder}/${file.name}`;
      python.FS.writeFile(`${folder}/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    }
    const result = answer(JSON.stringify(request), (style, text) => send({ kind: "event", style, text }));
    const saved = takeFiles(folder).filter(each => each.name !== file?.name);
    return { kind: "done", result: JSON.parse(result), saved };
  }

  /** The files in a folder, such as a model that `--save` wrote. They are then removed from it. */
  function takeFiles(folder: string): File[] {
    const names = python.FS.readdir(folder).filter(name => python.FS.isFile(python.FS.stat(`${folder}/${name}`).mode));
    return names.map(name => {
      const bytes = python.FS.readFile(`${folder}/${name}`) as Uint8Array<ArrayBuffer>;
      python.FS.unlink(`${folder}/${name}`);
      return new File([bytes], name);
    });
  }

  return run;
}

const fail = (error: unknown) => send({ kind: "failed", text: String(error) });
start().then(run => {
  onmessage = ({ data }: MessageEvent<Job>) => void run(data).then(send, fail);
  send({ kind: "ready" });
}, fail);
