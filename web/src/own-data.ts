/** `train` and `compare` on the reader's own CSV file, which goes no further than the worker. */

import { element, toolbar } from "./dom";
import { Panel } from "./panel";

export function ownDataForm(): HTMLElement[] {
  const panel = new Panel();
  const chooser = element("input", { type: "file", accept: ".csv,.tsv,.txt" });
  const target = element("select");
  const options = element("input", { type: "text", placeholder: "--drop id --model forest", spellcheck: false, autocapitalize: "off" });

  /** Read the header. Options such as --encoding may change what it holds. */
  async function listColumns(): Promise<boolean> {
    const file = chooser.files?.[0];
    if (!file) return panel.say("Choose a file first."), false;
    const outcome = await panel.run({ request: { do: "columns", options: options.value }, file });
    const names = outcome.kind === "done" ? (outcome.result as string[] | null) : null;
    if (!names) return false;
    const chosen = target.value;
    target.replaceChildren(...names.map(name => new Option(name, name)));
    target.value = names.includes(chosen) ? chosen : (names.at(-1) ?? "");
    panel.say(`${file.name} has ${names.length} columns.`);
    return true;
  }

  const command = (label: string) =>
    panel.button(label, async () => {
      if (!(await listColumns())) return;
      const request = { do: "command", name: label.toLowerCase(), target: target.value, options: options.value };
      await panel.run({ request, file: chooser.files?.[0] });
    });
  const field = (words: string, control: HTMLElement) => element("label", { className: "field" }, words, control);

  chooser.onchange = () => void listColumns();
  return [
    field("Your CSV file", chooser),
    field("The column to predict", target),
    field("More options, if a message asks for one (--help lists them)", options),
    toolbar(command("Train"), command("Compare")),
    panel.element,
  ];
}
