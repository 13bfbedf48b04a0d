/** Practising: a worksheet as editors, in the chapter's text and together at its end. */

import { check, type Checked } from "./checking";
import { all, button, download, element, toolbar } from "./dom";
import { editor, type Editor } from "./editor";
import { Panel } from "./panel";
import { prepare } from "./python";
import { read, readAll, watch, write } from "./store";

interface Piece {
  name: string;
  text: string;
}

export interface HandedOut {
  name: string;
  isProgram: boolean;
  pieces: Piece[];
}

const HOW =
  "Write your code in the boxes, here or in the text above, and press Check or Ctrl-Enter. Together they " +
  "are the worksheet, which you can download and hand in. Ctrl-] indents, and Ctrl-[ undoes that.";

export const isPractising = () => read<boolean>("practising") ?? false;

export function practiseSwitch(): HTMLElement {
  const box = element("input", { type: "checkbox", role: "switch" });
  box.onchange = () => write("practising", box.checked);
  watch(() => (box.checked = isPractising()));
  const what = ": hide the exercises’ code, and write it yourself. The examples still run on the book’s code.";
  const words = element("span", {}, element("b", {}, "Practise"), what);
  return element("label", { className: "switch" }, box, words);
}

export class Worksheet {
  private editors: Editor[] = [];
  private layout = "";
  private readonly whole = element("div");
  readonly element = element("div", { className: "worksheet" });

  constructor(
    private readonly number: string,
    private readonly handedOut: HandedOut,
  ) {
    const title = handedOut.isProgram ? "The book’s own program" : "The worksheet";
    this.element.append(element("h3", { id: `worksheet-${this.name}` }, title), ...this.fileTools(), this.whole);
    if (!handedOut.isProgram) this.whole.before(element("p", {}, HOW));
    watch(() => this.layOut());
  }

  private get name(): string {
    return this.handedOut.name;
  }

  private get pieces(): Piece[] {
    return read<Piece[]>(`worksheet:${this.name}`) ?? this.handedOut.pieces;
  }

  private get text(): string {
    return this.pieces.map(piece => piece.text).join("\n\n\n") + "\n";
  }

  /** Where a piece starts in the whole text, whose line numbers an error gives. */
  private firstLineOf(i: number): number {
    return this.pieces.slice(0, i).reduce((line, piece) => line + piece.text.split("\n").length + 2, 1);
  }

  asksFor(name: string): boolean {
    return name !== "" && this.handedOut.pieces.some(piece => piece.name === name);
  }

  /** Make the editors again if the switch was turned, or a worksheet of other pieces was loaded. */
  private layOut(): void {
    const pieces = isPractising() ? this.pieces : [];
    const layout = JSON.stringify(pieces.map(piece => piece.name));
    if (layout === this.layout) return;
    this.layout = layout;
    this.editors.splice(0).forEach(each => each.remove());
    this.element.hidden = !isPractising();
    const isTask = (i: number) => pieces[i]?.name !== "" || i === pieces.length - 1;
    this.whole.replaceChildren(...pieces.map((_, i) => this.box(i, isTask(i))));
    for (const place of all(".function").filter(place => this.asksFor(place.dataset.name ?? ""))) {
      const i = pieces.findIndex(piece => piece.name === place.dataset.name);
      const toWhole = element("a", { href: `#worksheet-${this.name}` }, "The whole worksheet");
      place.classList.toggle("is-exercise", isPractising());
      place.querySelector(".piece")?.remove();
      if (isPractising()) place.append(i < 0 ? element("p", { className: "piece" }, toWhole) : this.box(i, true, toWhole));
    }
  }

  private box(i: number, hasButtons: boolean, ...more: Node[]): HTMLElement {
    const source = {
      label: `Your ${this.pieces[i]?.name || "worksheet"}`,
      get: () => this.pieces[i]?.text ?? "",
      set: (text: string) => write(`worksheet:${this.name}`, this.pieces.map((piece, j) => (j === i ? { ...piece, text } : piece))),
    };
    const panel = new Panel();
    const checkButton = panel.button("Check", () => check(panel, this.name, this.text, null));
    const hintButton = panel.button("Hint", () => check(panel, this.name, this.text, this.pieces[i]?.name ?? ""));
    const made = editor(source, () => checkButton.click(), () => this.firstLineOf(i));
    const warmUp = () => prepare({ request: { do: "prepare_to_check", name: this.name } });
    made.view.dom.addEventListener("keydown", warmUp, { once: true });
    this.editors.push(made);
    const tools = hasButtons ? [toolbar(checkButton, hintButton, ...more)] : [];
    return element("div", { className: "piece" }, made.view.dom, ...tools, panel.element);
  }

  private fileTools(): HTMLElement[] {
    const panel = new Panel();
    const chooser = element("input", { type: "file", accept: ".py", hidden: true });
    chooser.onchange = () => void this.load(panel, chooser);
    const back = button("Bring back earlier work", () => this.bringBack());
    watch(() => (back.hidden = this.earlier.length === 0));
    const work = () => readAll<Checked>("checked:");
    const runLesson = () => panel.run({ request: { do: "own_lesson", number: this.number, work: work() } });
    const runProgram = () => panel.run({ request: { do: "program", name: this.name, text: this.text } });
    const run = this.handedOut.isProgram
      ? panel.button("Run it", runProgram)
      : panel.button("Run the lesson on your code", runLesson);
    const tools = toolbar(
      button(`Download ${this.name}.py`, () => download(new File([this.text], `${this.name}.py`))),
      button("Load a worksheet", () => chooser.click()),
      button("Start afresh", () => this.replace(this.handedOut.pieces)),
      back,
      run,
      chooser,
    );
    return [tools, panel.element];
  }

  private async load(panel: Panel, chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    const outcome = await panel.run({ request: { do: "pieces", name: this.name }, file });
    chooser.value = "";
    if (outcome.kind !== "done" || !outcome.result) return;
    this.replace(outcome.result as Piece[]);
    panel.say(`Loaded ${file.name}.`);
  }

  private get earlier(): Piece[][] {
    return read<Piece[][]>(`earlier:${this.name}`) ?? [];
  }

  /** The work that is replaced is kept, and Bring back goes round all that ever was. */
  private replace(pieces: Piece[], earlier = [this.pieces, ...this.earlier]): void {
    const isWork = (each: Piece[]) => JSON.stringify(each) !== JSON.stringify(this.handedOut.pieces);
    write(`earlier:${this.name}`, earlier.filter(isWork));
    write(`worksheet:${this.name}`, pieces);
    write(`checked:${this.name}`, undefined);
  }

  private bringBack(): void {
    const [latest, ...others] = this.earlier;
    if (latest) this.replace(latest, [...others, this.pieces]);
  }
}

/** On the index, each chapter's marks as they were last checked. */
export function showProgress(): void {
  for (const item of all("[data-chapter]")) {
    const note = element("small", { className: "progress" });
    item.append(note);
    watch(() => {
      const worksheet = read<Checked>(`checked:ch${item.dataset.chapter}`);
      const program = item.dataset.chapter === "08" ? read<Checked>("checked:titanic") : undefined;
      const parts = [worksheet && `Practice: ${worksheet.summary}.`, program && `The whole program: ${program.summary}.`];
      note.textContent = parts.filter(Boolean).join(" ");
    });
  }
}
