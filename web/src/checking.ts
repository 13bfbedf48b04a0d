/** Checking a worksheet. The marker names each step, and we end Python if one takes too long. */

import type { Panel } from "./panel";
import { stop } from "./python";
import { write } from "./store";

export interface Checked {
  text: string;
  summary: string;
  passing: string[];
}

const TICK_SECONDS = 0.25;

/** `hintFor` names the piece whose Hint was pressed. */
export async function check(panel: Panel, name: string, text: string, hintFor: string | null): Promise<void> {
  const stopped: Record<string, string | null> = {};
  for (;;) {
    let step = "";
    let secondsLeft = Infinity;
    const clock = setInterval(() => {
      secondsLeft -= TICK_SECONDS; // counted in ticks, so that a pause is not taken for a loop
      if (secondsLeft < 0) stop();
    }, TICK_SECONDS * 1000);
    const outcome = await panel.run({ request: { do: "check", name, text, hint_for: hintFor, stopped } }, news => {
      [step, secondsLeft] = JSON.parse(news) as [string, number];
    });
    clearInterval(clock);
    if (outcome.kind === "done" && outcome.result) write(`checked:${name}`, { ...outcome.result, text });
    if (outcome.kind === "stopped" && secondsLeft < 0) stopped[step] = "";
    else if (outcome.kind === "failed" && step) stopped[step] = null;
    else return;
  }
}
