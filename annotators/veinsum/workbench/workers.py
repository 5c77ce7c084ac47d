"""The processes that do the server's work, so that it always answers and its memory does not grow."""

import asyncio
import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from starlette.exceptions import HTTPException

from veinsum.core.errors import VeinsumError

LONG_BYTES = 50_000
"""Requests over this size leave one worker free for the others."""
LIFETIME_BYTES = 20_000_000
HUGE_BYTES = 500_000
"""A process seldom gives memory back, so a worker is replaced after a huge request, or a lifetime's worth."""
MAX_WAITING = 64

Result = TypeVar("Result")


class Workers:
    def __init__(self, count: int, seconds: float) -> None:
        self._all = [_Worker() for _ in range(count)]
        self._seconds = seconds
        self._waiting = {True: 0, False: 0}
        self._long_turns = asyncio.Semaphore(max(count - 1, 1))
        # Last in, first out: the worker that has its models loaded goes again.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def run(self, size: int, job: Callable[..., Result], *arguments: Any) -> Result:
        """Call a module's function in a worker. `size` is that of its input, in bytes."""
        is_long = size > LONG_BYTES
        if self._waiting[is_long] >= MAX_WAITING:
            raise HTTPException(429, "the server is busy; try again shortly", {"Retry-After": "5"})
        self._waiting[is_long] += 1
        try:
            async with self._long_turns if is_long else nullcontext():
                worker = await self._idle.get()
                try:
                    return await asyncio.to_thread(worker.call, size, self._seconds, job, arguments)
                finally:
                    self._idle.put_nowait(worker)
        finally:
            self._waiting[is_long] -= 1

    def stop(self) -> None:
        for worker in self._all:
            worker.stop()


class _Worker:
    """A process that starts when it is first needed."""

    def __init__(self) -> None:
        self._process: Any = None

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._bytes_done = 0

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def call(self, size: int, seconds: float, job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        if not (self._process and self._process.is_alive()):
            self._start()
        try:
            self._pipe.send((job, arguments))
            if not self._pipe.poll(seconds):
                self.stop()
                raise HTTPException(413, f"the work took over {seconds:g} s; send less, or raise --timeout")
            status, result = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise HTTPException(503, "a worker was stopped, perhaps for lack of memory; send less") from None
        self._bytes_done += size
        if size > HUGE_BYTES or self._bytes_done > LIFETIME_BYTES:
            self.stop()
        if status != 200:
            raise HTTPException(status, result)
        return result


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then stops its workers.
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, arguments = pipe.recv()
            pipe.send(_outcome(job, arguments))


def _outcome(job: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[int, Any]:
    try:
        return 200, job(*arguments)
    except VeinsumError as error:
        return 422, str(error)
    except Exception:
        traceback.print_exc()
        return 500, "veinsum has a bug; please report it with the input and the server's log"
