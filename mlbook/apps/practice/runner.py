"""Running the learner's code one step at a time, so that a host can stop a step that never ends.

The marker cannot stop a loop itself. It announces each step before it runs it. If a step outlasts
its seconds, the host ends the marker, and starts it again with that step among the `stopped`.
"""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from mlbook.apps.practice.output import Console, Output
from mlbook.apps.practice.problems import StoppedError

PATIENCE_SECONDS = 3.0  # for each step, beyond twenty times what the finished code takes

Announce: TypeAlias = Callable[[str, float], None]  # is given a step's name and its seconds
# For each step that was stopped, its stack as faulthandler writes one. That is "" if the host has
# none, and None if Python ended by itself.
Stopped: TypeAlias = Mapping[str, str | None]


class Runner:
    def __init__(self, console: Console, announce: Announce, stopped: Stopped) -> None:
        self.output = Output(console)
        self._announce, self._stopped = announce, stopped
        self._ahead = set(stopped)  # until these are behind us, all output has been shown before

    def attempt(
        self, step: str, action: Callable[[], object], heading: str = "", usual: float = 0.0
    ) -> BaseException | None:
        """The error that an action raises, if any. Its output is shown only if it has a `heading`.

        `usual` is the number of seconds that the finished code takes for it.
        """
        if step in self._stopped:
            self._ahead.discard(step)
            return StoppedError(self._stopped[step])
        self._announce(step, PATIENCE_SECONDS + 20 * usual)
        is_shown = heading and not self._ahead
        try:
            with self.output.shown(heading) if is_shown else self.output.hidden():
                action()
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # neither sys.exit nor pytest.raises fails by an Exception
            return error
        return None
