/** A CodeMirror editor of some stored text. Tab leaves it, as it does any other field. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { watch } from "./store";

export interface Source {
  label: string;
  get(): string;
  set(text: string): void;
}

export interface Editor {
  view: EditorView;
  remove(): void;
}

/** Ctrl-Enter calls `run`. The lines are numbered from `firstLine`, which other editors may move. */
export function editor(source: Source, run: () => void, firstLine = () => 1): Editor {
  let first = firstLine();
  const gutter = new Compartment();
  const numbers = () => lineNumbers({ formatNumber: line => String(first + line - 1) });
  const view = new EditorView({
    doc: source.get(),
    extensions: [
      keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, ...defaultKeymap, ...historyKeymap]),
      history(),
      python(),
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      language.syntaxHighlighting(language.defaultHighlightStyle),
      gutter.of(numbers()),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": source.label }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isFromStore = transactions.some(each => each.annotation(Transaction.remote));
        if (docChanged && !isFromStore) source.set(state.doc.toString());
      }),
    ],
  });
  const unwatch = watch(() => {
    if (first !== firstLine()) {
      first = firstLine();
      view.dispatch({ effects: gutter.reconfigure(numbers()) });
    }
    const insert = source.get();
    if (insert === view.state.doc.toString()) return;
    const changes = { from: 0, to: view.state.doc.length, insert };
    view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  });
  return { view, remove: () => (unwatch(), view.destroy()) };
}
