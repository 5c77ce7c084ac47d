import asyncio
import os
import time
from pathlib import Path

import pytest
from starlette.exceptions import HTTPException

from veinsum.workbench.job_queue import LONG_BYTES, MAX_WAITING, JobQueue
from veinsum.workers.process import MAX_RESIDENT_BYTES, report


@pytest.fixture
def workers():
    pool = JobQueue(2, 60, {})
    yield pool
    pool.stop()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_long_jobs_leave_a_worker_free_and_wait_within_a_limit(workers, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")

    async def scenario():
        stuck = asyncio.create_task(workers.run(LONG_BYTES + 1, Path.read_text, pipe))
        queued = asyncio.gather(*(workers.run(LONG_BYTES + 1, abs, -1) for _ in range(MAX_WAITING - 1)))
        await asyncio.sleep(0)
        assert await workers.run(10, abs, -2) == 2
        with pytest.raises(HTTPException, match="429"):
            await workers.run(LONG_BYTES + 1, abs, -1)
        assert not stuck.done() and not queued.done()
        pipe.write_text("at last")
        assert await stuck == "at last" and set(await queued) == {1}

    asyncio.run(scenario())


def test_a_worker_is_replaced_when_it_has_grown_or_crashed(workers):
    async def scenario():
        first = await workers.run(10, os.getpid)
        assert await workers.run(10, os.getpid) == first
        await workers.run(10, exec, f"import os; os.kept = b'x' * {MAX_RESIDENT_BYTES}")
        assert first != await workers.run(10, os.getpid)
        with pytest.raises(HTTPException, match="503"):
            await workers.run(10, os._exit, 1)
        assert await workers.run(10, abs, -2) == 2

    asyncio.run(scenario())


def test_work_past_the_time_limit_is_stopped():
    with pytest.raises(HTTPException, match="--timeout"):
        asyncio.run(JobQueue(2, 0.01, {}).run(10, time.sleep, 600))


def test_work_is_dropped_when_nobody_waits_for_it(workers, tmp_path):
    async def scenario():
        running = asyncio.create_task(workers.run(LONG_BYTES + 1, time.sleep, 600))
        waiting = asyncio.create_task(workers.run(LONG_BYTES + 1, Path.touch, tmp_path / "done"))
        await asyncio.sleep(0.1)
        waiting.cancel()
        running.cancel()
        return await asyncio.gather(workers.run(LONG_BYTES + 1, abs, -1), workers.run(10, abs, -2))

    assert asyncio.run(scenario()) == [1, 2]
    assert not (tmp_path / "done").exists()


def test_a_job_reports_its_progress(workers):
    heard = []
    asyncio.run(workers.run(10, report, "syntax", 2, on_report=lambda *values: heard.append(values)))
    assert heard == [("syntax", 2)]
