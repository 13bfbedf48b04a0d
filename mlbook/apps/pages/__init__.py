"""Lessons as HTML. `blocks` turns a report into it, `site` makes the pages, `notebook` a cell."""
