"""The marker in a process of its own, which tells `host` on standard error where it is."""

import faulthandler
import json
import os
import sys
import threading
from pathlib import Path
from time import monotonic

from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.host import MARKS, STEP
from mlbook.apps.practice.marker import mark


class Reporter:
    """Names each step, and writes its stack whenever half of its seconds have passed.

    faulthandler does that even inside a built-in function, and only once for a pause of any length.
    """

    def __init__(self) -> None:
        self.channel = os.fdopen(os.dup(2), "w", encoding="ascii")
        self.seconds = self.started = 0.0

    def announce(self, step: str, seconds: float) -> None:
        self.tell(STEP, step)
        if seconds != self.seconds or monotonic() - self.started > 0.1:  # a timer is slow to start
            faulthandler.dump_traceback_later(seconds / 2, repeat=True, file=self.channel)
            self.seconds, self.started = seconds, monotonic()

    def tell(self, kind: str, news: object) -> None:
        """A step is not over until the threads that it started are, as Python waits for them."""
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
        if kind == MARKS:
            faulthandler.cancel_dump_traceback_later()
        self.channel.write(f"\n{kind}{json.dumps(news)}\n")
        self.channel.flush()

    def notice_person(self, event: str, _: object) -> None:
        """An audit hook. Someone at the keyboard gets the console, and all the time they want."""
        if event == "pdb.Pdb":
            sys.stdout = sys.__stdout__
        elif event == "builtins.input" and sys.stdin.isatty():
            faulthandler.cancel_dump_traceback_later()


def main(request: str) -> None:
    number, scratch, text, path, stopped = json.loads(Path(request).read_text(encoding="ascii"))
    reporter = Reporter()
    sys.addaudithook(reporter.notice_person)
    practice = practice_for(number, scratch)
    reporter.tell(MARKS, mark(practice, text, path, sys.stdout, reporter.announce, stopped))


if __name__ == "__main__":
    main(sys.argv[1])
    os._exit(0)  # without waiting for anything that the worksheet left to do at exit
