import asyncio
import os
import time
from pathlib import Path

import pytest
from starlette.exceptions import HTTPException

from veinsum.workbench.workers import HUGE_BYTES, LONG_BYTES, MAX_WAITING, Workers


@pytest.fixture
def workers():
    pool = Workers(2, 60)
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


def test_a_worker_is_replaced_after_a_huge_job_or_a_crash(workers):
    async def scenario():
        first = await workers.run(10, os.getpid)
        assert await workers.run(HUGE_BYTES + 1, os.getpid) == first != await workers.run(10, os.getpid)
        with pytest.raises(HTTPException, match="503"):
            await workers.run(10, os._exit, 1)
        assert await workers.run(10, abs, -2) == 2

    asyncio.run(scenario())


def test_work_past_the_time_limit_is_stopped():
    with pytest.raises(HTTPException, match="--timeout"):
        asyncio.run(Workers(2, 0.01).run(10, time.sleep, 600))
