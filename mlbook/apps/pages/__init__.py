"""Lessons as HTML pages: `page` writes them, and `drawing` draws their figures with matplotlib."""
