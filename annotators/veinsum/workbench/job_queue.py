"""The server's work waits here for a worker process, so that the server itself always answers."""

import asyncio
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import Any

from starlette.exceptions import HTTPException

from veinsum.core.errors import VeinsumError
from veinsum.workers.pool import LocalPool
from veinsum.workers.process import Abandoned, Job, WorkerDied

LONG_BYTES = 50_000
"""Requests over this size leave one worker free for the others."""
MAX_WAITING = 64


class JobQueue:
    def __init__(self, workers: int, seconds: float, environment: Mapping[str, str]) -> None:
        self._pool, self._threads = LocalPool(workers, environment), ThreadPoolExecutor(workers)
        self._seconds = seconds
        self._waiting = {True: 0, False: 0}
        self._long_turns = asyncio.Semaphore(max(workers - 1, 1))

    async def run[Result](
        self,
        size: int,
        function: Callable[..., Result],
        *arguments: Any,
        on_report: Callable[..., None] | None = None,
    ) -> Result:
        """Call a module's function in a worker. `size` is that of its input, in bytes.

        Cancelling the caller drops the work, whether it waits or runs.
        """
        is_long, loop = size > LONG_BYTES, asyncio.get_running_loop()
        if self._waiting[is_long] >= MAX_WAITING:
            raise HTTPException(429, "the server is busy; try again shortly", {"Retry-After": "5"})
        job = Job(
            function, arguments, self._seconds, on_report and partial(loop.call_soon_threadsafe, on_report)
        )
        self._waiting[is_long] += 1
        try:
            async with self._long_turns if is_long else nullcontext():
                return await loop.run_in_executor(self._threads, self._answer, job)
        finally:
            job.abandoned.set()
            self._waiting[is_long] -= 1

    def stop(self) -> None:
        self._pool.close()
        self._threads.shutdown(cancel_futures=True)

    def _answer(self, job: Job) -> Any:
        try:
            return self._pool.run(job)
        except VeinsumError, Abandoned:
            raise
        except TimeoutError:
            raise HTTPException(
                413, f"the work took over {job.seconds:g} s; send less, or raise --timeout"
            ) from None
        except WorkerDied, MemoryError:
            raise HTTPException(503, "a worker was stopped, perhaps for lack of memory; send less") from None
        except Exception:
            traceback.print_exc()
            raise HTTPException(
                500, "veinsum has a bug; please report it with the input and the server's log"
            ) from None
