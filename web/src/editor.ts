/** A CodeMirror editor of some stored text. Tab leaves it, as it does any other field. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { Transaction } from "@codemirror/state";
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

/** Ctrl-Enter calls `run`. */
export function editor(source: Source, run: () => void, isNumbered = false): Editor {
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
      isNumbered ? lineNumbers() : [],
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": source.label }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isFromStore = transactions.some(each => each.annotation(Transaction.remote));
        if (docChanged && !isFromStore) source.set(state.doc.toString());
      }),
    ],
  });
  const unwatch = watch(() => {
    const insert = source.get();
    if (insert === view.state.doc.toString()) return;
    const changes = { from: 0, to: view.state.doc.length, insert };
    view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  });
  return { view, remove: () => (unwatch(), view.destroy()) };
}
