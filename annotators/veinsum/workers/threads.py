"""Several cores for one document. ONNX Runtime lets other threads run while it computes."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice

MAX_THREADS = 8
"""Python runs the rest of the analysis on one core, so more would gain little."""


def core_count() -> int:
    """Of the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_count() -> int:
    """Like numpy and PyTorch, we heed OMP_NUM_THREADS, which pools and clusters set for their workers."""
    allowed = os.environ.get("OMP_NUM_THREADS", "")
    return max(min(core_count(), int(allowed) if allowed.isdecimal() else MAX_THREADS), 1)


def map_on_cores[Item, Result](function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`, a few items ahead. Only `function` runs on other threads, and none outlives the loop."""
    threads, items = thread_count(), iter(items)
    first = list(islice(items, 2))
    if threads == 1 or len(first) < 2:
        yield from map(function, chain(first, items))
        return
    with ThreadPoolExecutor(threads, "veinsum") as executor:
        pending: deque[Future[Result]] = deque()
        for item in chain(first, items):
            pending.append(executor.submit(function, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
