"""The book in a browser. `build` makes the site's Python, and the rest runs in it, under Pyodide.

The page's TypeScript, in web/, only edits, sends and shows. `requests` answers it: `examples` runs
a text's examples, `edits` puts edited code in place of ours, and `events` sends back what happens.
"""
