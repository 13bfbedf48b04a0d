/** Brings a page of the site to life. Without this script it is the page that `make report` writes. */

import { type Lesson, makeBoxes } from "./boxes";
import { all } from "./dom";
import { ownDataForm } from "./own-data";
import { type HandedOut, isPractising, practiseSwitch, showProgress, Worksheet } from "./practice";
import { watch } from "./store";

interface Chapter {
  number: string;
  lesson: Lesson;
  worksheets: HandedOut[];
}

function startChapter({ number, lesson, worksheets }: Chapter): void {
  // Appendix A's exercises are in its lesson, so that would give them away too.
  const lessonHasAnswers = all(".function").some(place => place.dataset.path === lesson.path);
  const isExercise = (name: string) => (name ? sheets.some(sheet => sheet.asksFor(name)) : lessonHasAnswers);
  const sheets = worksheets.map(handedOut => new Worksheet(number, handedOut));
  makeBoxes(number, lesson, name => isPractising() && isExercise(name));
  document.querySelector(".parts")?.after(practiseSwitch());
  document.querySelector(".practice")?.append(practiseSwitch(), ...sheets.map(sheet => sheet.element));
  watch(() => document.querySelector(".lesson")?.classList.toggle("is-exercise", isPractising() && lessonHasAnswers));
}

const facts = document.getElementById("chapter")?.textContent;
if (facts) startChapter(JSON.parse(facts) as Chapter);
document.getElementById("own-data")?.replaceChildren(...ownDataForm());
for (const place of all(".live")) place.hidden = false;
showProgress();
