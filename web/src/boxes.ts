/** A chapter's examples, functions and lesson, each of which can be edited and run. */

import { all, button, element, toolbar } from "./dom";
import { editor, type Source } from "./editor";
import { Panel } from "./panel";
import { read, watch, write } from "./store";

export interface Lesson {
  path: string;
  text: string;
}

const UNEDITED = "From the unedited code. Figures are not drawn again here.";

/** Some code, as the book has it and as the reader has changed it. */
class Box implements Source {
  constructor(
    readonly label: string,
    readonly key: string,
    private readonly original: string,
  ) {}

  get = () => read<string>(this.key) ?? this.original;
  set = (text: string) => write(this.key, text === this.original ? undefined : text);
  isEdited = () => this.get() !== this.original;
}

export function makeBoxes(number: string, lesson: Lesson, isHidden: (name: string) => boolean): void {
  const code = [{ path: lesson.path, name: "", box: new Box("The lesson", `edit:${lesson.path}`, lesson.text) }];
  const examples: Box[] = [];
  const edited = () => code.filter(({ name, box }) => box.isEdited() && !isHidden(name));
  const edits = () => edited().map(({ path, name, box }) => ({ path, name, text: box.get() }));
  const lessonButton = (panel: Panel) =>
    panel.button("Run the lesson", () => panel.run({ request: { do: "lesson", number, edits: edits() } }));

  for (const place of all(".example")) {
    const source = (place.dataset.source ?? "").trimEnd();
    const box = new Box(`Example ${examples.length + 1}`, exampleKey(number, place), source);
    const upToThis = [...examples, box];
    const request = () => ({ do: "examples", sources: upToThis.map(each => each.get()), edits: edits() });
    examples.push(box);
    const run = async (panel: Panel) => {
      const others = [...upToThis, ...edited().filter(({ name }) => name).map(each => each.box)];
      const changed = others.filter(other => other !== box && other.isEdited()).map(other => other.label);
      const outcome = await panel.run({ request: request() });
      if (outcome.kind === "done" && changed.length) panel.say(`This ran with your edits to ${changed.join(", ")}.`);
    };
    makeEditable(place, box, panel => panel.button("Run", () => run(panel)));
  }
  for (const place of all(".function")) {
    const { path = "", name = "" } = place.dataset;
    const box = new Box(name, `edit:${number}:${path}:${name}`, place.querySelector("pre")?.textContent.trimEnd() ?? "");
    code.push({ path, name, box });
    makeEditable(place, box, lessonButton);
  }
  const place = element("div", { className: "lesson" }, element("small", {}, lesson.path));
  document.querySelector(".results")?.before(place);
  makeEditable(place, code[0]!.box, lessonButton, true);
  markUnedited(() => edited().length > 0 || examples.some(box => box.isEdited()));
}

/** An example is known by its first line, so that its edit outlasts changes to the text around it. */
function exampleKey(number: string, place: HTMLElement): string {
  const firstLine = (each: HTMLElement) => each.dataset.source?.split("\n")[0];
  const alike = all(".example").filter(other => firstLine(other) === firstLine(place));
  return `example:${number}:${alike.indexOf(place)}:${firstLine(place)}`;
}

/** Add Run, Edit and Reset. An editor takes the place of the book's text once it is wanted. */
function makeEditable(place: HTMLElement, box: Box, runButton: (panel: Panel) => HTMLElement, isFile = false): void {
  const panel = new Panel();
  const run = runButton(panel);
  const mark = element("span", { className: "edited" }, "edited");
  const edit = button(isFile ? "Edit the lesson" : "Edit", () => open().focus());
  const reset = button("Reset", () => {
    const view = open(); // as a change of the editor's own, this can be undone
    write(box.key, undefined);
    view.focus();
  });
  const tools = toolbar(run, edit, reset, mark);
  const shown = place.querySelector(".scroll");
  const reading = element("div", { className: "reading-box" }, ...(shown ? [shown] : []), tools, panel.element);
  let opened: ReturnType<typeof editor> | undefined;

  function open() {
    opened ??= editor(box, () => run.click());
    shown?.remove();
    if (!opened.view.dom.isConnected) tools.before(opened.view.dom);
    edit.hidden = true;
    return opened.view;
  }

  place.append(reading);
  watch(() => {
    if (box.isEdited()) open();
    reset.hidden = mark.hidden = !box.isEdited();
    place.classList.toggle("is-edited", box.isEdited());
  });
}

/** Once anything is changed, the results and figures that came with the page say that they are not. */
function markUnedited(isAnyEdited: () => boolean): void {
  const notes = all(".results, figure").map(place => {
    const isFigure = place.tagName === "FIGURE";
    const note = element("p", { className: "unedited" }, isFigure ? UNEDITED : "Below are the results of the unedited code.");
    place.prepend(note);
    return note;
  });
  watch(() => notes.forEach(note => (note.hidden = !isAnyEdited())));
}
