"""The workers of a Dask cluster, as a pool."""

from typing import Any

from veinsum.core.errors import VeinsumError
from veinsum.workers.pool import Pool
from veinsum.workers.process import Job, WorkerDied

CONNECT_SECONDS = 10


class DaskPool(Pool):
    def __init__(self, address: str, jobs: int | None) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise VeinsumError(
                "--scheduler needs Dask; in a clone of veinsum, run: pip install '.[dask]'"
            ) from None
        try:
            self.client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except OSError, ValueError:
            raise VeinsumError(f"no Dask scheduler answers at {address}; check the address") from None
        try:
            self.client.wait_for_workers(1, timeout=6 * CONNECT_SECONDS)
        except TimeoutError:
            self.client.close()
            raise VeinsumError(f"the scheduler has no workers; start some: dask worker {address}") from None
        super().__init__(jobs or sum(self.client.nthreads().values()))
        self.address = address

    def run(self, job: Job) -> Any:
        from distributed import KilledWorker

        try:
            return self.client.submit(job.function, *job.arguments, pure=False).result()
        except KilledWorker:
            raise WorkerDied from None
        except VeinsumError:
            raise
        except Exception as error:
            raise VeinsumError(
                f"the cluster at {self.address} failed ({type(error).__name__}); "
                "check that it is up and has this version of veinsum, then repeat the command to resume"
            ) from error

    def close(self) -> None:
        self.client.close()
