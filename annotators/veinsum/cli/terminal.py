"""What the commands show on standard error: messages and progress."""

import logging
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def printable(message: str) -> str:
    """Messages quote file names and JSON keys, whose escape characters must not steer the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], message)


def prefixed(message: str) -> str:
    return "\n".join(f"veinsum: {line}" for line in printable(message).splitlines())


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


class MessageHandler(logging.Handler):
    """It looks standard error up each time, so that its messages scroll above a progress bar."""

    def __init__(self, level: int) -> None:
        super().__init__(level)
        self._recent: deque[str] = deque(maxlen=20)

    def emit(self, record: logging.LogRecord) -> None:
        """A warning that a step has logged comes again with the summary, and is shown once."""
        if (message := self.format(record)) not in self._recent or record.levelno != logging.WARNING:
            self._recent.append(message)
            print(prefixed(message), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(*, shown: bool = True) -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function of what is being done, how much is done, and the total. Only terminals show it."""
    if not (shown and sys.stderr.isatty()):
        yield lambda *_: None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description}", markup=False), progress.BarColumn()
    counts = progress.MofNCompleteColumn(), progress.TimeElapsedColumn()
    with progress.Progress(
        *columns, *counts, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(
            task, description=printable(doing), completed=done, total=total
        )
