"""A pool of worker processes, in which a worker's death costs no more than one call."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import LifoQueue
from threading import Semaphore
from typing import Any, Self

from veinsum.workers.process import Abandoned, Job, WorkerDied, WorkerProcess
from veinsum.workers.threads import core_count

AHEAD = 16
"""How many items a worker may be ahead of the oldest unfinished one. This bounds the memory."""

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
"""The environment for workers that fill the cores by their number."""


class Pool:
    """Threads feed each worker one call at a time, so a death is always that call's."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._free = Semaphore(count)

    def run(self, job: Job) -> Any:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def call[Result](self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Run a function in a worker, and once more if that dies, since the call may not be to blame."""
        with self._free:
            with suppress(WorkerDied):
                return self.run(Job(function, arguments))
            return self.run(Job(function, arguments))

    def each[Item, Result](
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

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class LocalPool(Pool):
    def __init__(self, count: int | None = None, environment: Mapping[str, str] = ONE_THREAD) -> None:
        """By default, one worker for each core."""
        super().__init__(count or core_count())
        self._closed = False
        self._workers = [WorkerProcess(environment) for _ in range(self.count)]
        # Last in, first out: the worker that has its models loaded goes again.
        self._idle: LifoQueue[WorkerProcess] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def run(self, job: Job) -> Any:
        worker = self._idle.get()
        try:
            if self._closed or job.abandoned.is_set():
                raise Abandoned
            return worker.run(job)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.stop()
