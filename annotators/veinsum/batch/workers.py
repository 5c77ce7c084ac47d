"""Worker processes, here or on a Dask cluster, whose death costs no more than one call."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import LifoQueue
from threading import Semaphore
from typing import Any, Self, TypeVar

from veinsum.core.errors import VeinsumError

Item = TypeVar("Item")
Result = TypeVar("Result")

AHEAD = 16
"""How many items a worker may be ahead of the oldest unfinished one. This bounds the memory."""
CONNECT_SECONDS = 10


class WorkerDied(Exception):
    pass


class Workers:
    """Threads feed each worker one call at a time, so a death is always that call's."""

    def __init__(self, count: int) -> None:
        self.count = count
        self.closed = False
        self.free = Semaphore(count)

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Run a function in a worker, and once more if that dies, since the call may not be to blame."""
        with self.free:
            with suppress(WorkerDied):
                return self._call(function, arguments)
            return self._call(function, arguments)

    def each(
        self, items: Iterable[Item], work: Callable[[Item], Result], finish: Callable[[Item, Result], None]
    ) -> None:
        """`work` on several items at once, and `finish` them in order, even while `items` waits for input."""
        # With two threads a worker, one has the next item ready while the other writes the last result.
        working, finishing = ThreadPoolExecutor(2 * self.count), ThreadPoolExecutor(1)
        pending: deque[Future[None]] = deque()

        def finish_next(item: Item, result: Future[Result], before: Future[None] | None) -> None:
            if before:
                before.result()  # after a failed write, write no more
            finish(item, result.result())

        try:
            for item in items:
                before = pending[-1] if pending else None
                pending.append(finishing.submit(finish_next, item, working.submit(work, item), before))
                while pending and (len(pending) > AHEAD * self.count or pending[0].done()):
                    pending.popleft().result()
            for future in pending:
                future.result()
        except BaseException:
            self.close()
            raise
        finally:
            working.shutdown(cancel_futures=True)
            finishing.shutdown(cancel_futures=True)

    def close(self) -> None:
        self.closed = True

    def _call(self, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def start_workers(jobs: int | None = None, scheduler: str | None = None) -> Workers:
    if scheduler:
        return _DaskWorkers(scheduler, jobs)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return _LocalWorkers(jobs or cores or 1)


class _LocalWorkers(Workers):
    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.processes: dict[Connection, Any] = {}
        # A process starts only when all the others are busy.
        self.idle: LifoQueue[Connection | None] = LifoQueue()
        for _ in range(count):
            self.idle.put(None)

    def _call(self, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        pipe = self.idle.get()
        try:
            pipe = pipe if self.closed else pipe or self._start()
            if self.closed or not pipe:
                raise VeinsumError("the run was stopped")
            pipe.send((function, arguments))
            return pipe.recv()
        except (EOFError, ConnectionError):
            if pipe:
                self._stop(pipe)
            pipe = None
            raise WorkerDied from None
        finally:
            self.idle.put(pipe)

    def _start(self) -> Connection:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self.processes[ours] = process
        return ours

    def _stop(self, pipe: Connection) -> None:
        if process := self.processes.pop(pipe, None):
            process.kill()
            process.join()

    def close(self) -> None:
        super().close()
        for pipe in list(self.processes):
            self._stop(pipe)


def _serve(pipe: Connection) -> None:
    """A worker's life. It ends with its pipe, so none outlives a killed parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what an annotator prints must not mix with the results
    with suppress(EOFError, ConnectionError):
        while True:
            function, arguments = pipe.recv()
            pipe.send(function(*arguments))


class _DaskWorkers(Workers):
    def __init__(self, address: str, jobs: int | None) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise VeinsumError(
                "--scheduler needs Dask; in a clone of veinsum, run: pip install '.[dask]'"
            ) from None
        try:
            self.client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise VeinsumError(f"no Dask scheduler answers at {address}; check the address") from None
        try:
            self.client.wait_for_workers(1, timeout=6 * CONNECT_SECONDS)
        except TimeoutError:
            self.client.close()
            raise VeinsumError(f"the scheduler has no workers; start some: dask worker {address}") from None
        super().__init__(jobs or sum(self.client.nthreads().values()))
        self.address = address

    def _call(self, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        from distributed import KilledWorker

        try:
            return self.client.submit(function, *arguments, pure=False).result()
        except KilledWorker:
            raise WorkerDied from None
        except Exception as error:
            raise VeinsumError(
                f"the cluster at {self.address} failed ({type(error).__name__}); "
                "check that it is up and has this version of veinsum, then repeat the command to resume"
            ) from error

    def close(self) -> None:
        super().close()
        self.client.close()
