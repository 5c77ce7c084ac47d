"""One worker process: both ends of its pipe."""

import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from threading import Event
from typing import Any

import psutil

from veinsum.workers import collect_garbage_rarely

MAX_RESIDENT_BYTES = 600_000_000
"""A process seldom gives memory back, so one that stays larger than this after a job is replaced."""
_POLL_SECONDS = 0.25

_to_parent: Connection | None = None


class WorkerDied(Exception):
    pass


class Abandoned(Exception):
    """Nobody waits for the job's result any more."""


@dataclass
class Job:
    function: Callable[..., Any]
    """A function of some module, since it is sent by name."""
    arguments: tuple[Any, ...]
    seconds: float = float("inf")
    """After this long it is stopped with a TimeoutError."""
    on_report: Callable[..., object] | None = None
    abandoned: Event = field(default_factory=Event)


def report(*values: Any) -> None:
    """From within a job, call its `on_report` in the parent process."""
    if _to_parent:
        _to_parent.send(("report", values))


class WorkerProcess:
    """It starts when it is first needed, and again after it was stopped."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = dict(environment)
        self._process: Any = None

    def run(self, job: Job) -> Any:
        """The job's result, or the exception that it raised."""
        pid = (self._process if self._process and self._process.is_alive() else self._start()).pid
        try:
            self._pipe.send((job.function, job.arguments))
            kind, result = self._await(job)
        except EOFError, ConnectionError:
            self.stop()
            raise WorkerDied from None
        except BaseException:
            self.stop()
            raise
        with suppress(psutil.Error):
            if psutil.Process(pid).memory_info().rss > MAX_RESIDENT_BYTES:
                self.stop()
        if kind == "error":
            raise result
        return result

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def _start(self) -> Any:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_work, args=(far_end, self._environment), daemon=True)
        process.start()
        far_end.close()
        self._process = process
        return process

    def _await(self, job: Job) -> tuple[str, Any]:
        """An abandoned job gets a moment to finish, which is cheaper than loading the models again."""
        started = time.monotonic()
        while (elapsed := time.monotonic() - started) < job.seconds:
            if job.abandoned.is_set() and elapsed > _POLL_SECONDS:
                raise Abandoned
            if self._pipe.poll(min(_POLL_SECONDS, job.seconds - elapsed)):
                kind, content = self._pipe.recv()
                if kind != "report":
                    return kind, content
                if job.on_report:
                    job.on_report(*content)
        raise TimeoutError


def _work(pipe: Connection, environment: dict[str, str]) -> None:
    """A worker's life. It ends with its pipe, so none outlives a killed parent."""
    global _to_parent
    _to_parent = pipe
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops its workers.
    os.dup2(2, 1)  # What an annotator prints must not mix with the parent's results.
    collect_garbage_rarely()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "result", function(*arguments)
    except Exception as error:
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        return "error", error
