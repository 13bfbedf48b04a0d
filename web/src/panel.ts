/** Buttons that run something, and the place below them where its output shows. */

import { button, download, element } from "./dom";
import type { Job } from "./messages";
import * as python from "./python";

export class Panel {
  private readonly status = element("p", { className: "status", role: "status" });
  private readonly output = element("div", { className: "output", ariaLive: "polite" });
  readonly element = element("div", { className: "panel" }, this.status, this.output);
  private current?: object;

  /** A button that runs an action, and is the Stop button for as long as that lasts. */
  button(label: string, action: () => Promise<unknown>): HTMLButtonElement {
    let isRunning = false;
    const made = button(label, () => {
      if (isRunning) return python.stop();
      [isRunning, made.textContent] = [true, "Stop"];
      void action().finally(() => ([isRunning, made.textContent] = [false, label]));
    });
    return made;
  }

  /** Run a job, and show what it sends. `onStep` hears of each step of a marking. */
  async run(job: Job, onStep?: (text: string) => void): Promise<python.Outcome> {
    const run = (this.current = { started: performance.now(), progress: "" });
    const showStatus = () => {
      const seconds = Math.floor((performance.now() - run.started) / 1000);
      const parts = ["Running", seconds ? `${seconds} s` : "", run.progress];
      this.status.textContent = parts.filter(Boolean).join(" · ");
    };
    const clock = setInterval(showStatus, 1000);
    this.output.replaceChildren();
    this.element.ariaBusy = "true";
    const outcome = await python.ask(job, (style, text) => {
      if (style === "step") return onStep?.(text);
      if (style !== "progress") return this.show(style, text);
      run.progress = text;
      showStatus();
    });
    clearInterval(clock);
    if (this.current === run) this.finish(outcome);
    return outcome;
  }

  say(words: string): void {
    this.status.textContent = words;
  }

  private finish(outcome: python.Outcome): void {
    this.element.ariaBusy = "false";
    if (outcome.kind === "stopped") return this.say("Stopped.");
    if (outcome.kind === "failed") return this.say(`Python stopped: ${outcome.text}. Your work is kept.`);
    this.say(this.output.hasChildNodes() ? "" : "Done. It printed nothing.");
    for (const file of outcome.saved) this.output.append(button(`Download ${file.name}`, () => download(file)));
  }

  private show(style: string, text: string): void {
    const last = this.output.lastElementChild;
    if (style === "printed" && last?.className === style) return last.append(text);
    if (style === "heading") return this.output.append(element("h4", {}, text));
    if (style === "text") return this.output.append(element("p", {}, text));
    this.output.append(element("pre", { className: style, tabIndex: 0 }, text));
  }
}
