"""Counts a run's missing shares on Dask, which schedules them and replaces lost work."""

from __future__ import annotations

import logging
import sqlite3
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from typing import NoReturn

from dask.system import CPU_COUNT
from distributed import Client, KilledWorker, LocalCluster, Reschedule, as_completed, get_worker
from distributed.core import Status
from tqdm import tqdm

from ._job import Job, RunError
from ._run_file import RunFile

CONNECT_SECONDS = 10
LEAST_IN_FLIGHT = 256
IN_FLIGHT_PER_THREAD = 4


def count_missing_shares(run: RunFile, address: str | None) -> None:
    with connect(address) as client, progress_bar(run) as bar:
        task, missing = share_counter(run.job), run.missing_parts()
        in_flight = as_completed(loop=client.loop)

        def top_up() -> None:
            threads = sum(client.nthreads().values())
            bar.set_postfix_str(f"threads: {threads}" if threads else "waiting for workers")
            room = max(LEAST_IN_FLIGHT, IN_FLIGHT_PER_THREAD * threads) - in_flight.count()
            if parts := list(islice(missing, max(room, 0))):
                in_flight.update(client.map(task, parts, pure=False))

        top_up()
        for batch in in_flight.batches():
            # A finished share may die with its worker. gather waits until it is counted again.
            run.record(client.gather(batch))
            bar.update(len(batch))
            top_up()


def share_counter(job: Job) -> Callable[[int], tuple[int, int]]:
    """Make the task. A closure travels by value, so it runs even where this package is missing."""
    n, puzzle, parts, version = job

    def count_share(part: int) -> tuple[int, int]:
        worker = get_worker()
        with closing(sqlite3.connect(":memory:")) as db:
            try:
                import sqlite_nqueens

                sqlite_nqueens.load(db)
            except (ImportError, sqlite3.Error) as error:
                raise RuntimeError(
                    f"worker {worker.address} cannot load sqlite-nqueens {version}: {error}"
                ) from None
            # Checked for every share, since a worker may join at any time.
            (found,) = db.execute("SELECT nqueens_version()").fetchone()
            if found != version:
                raise RuntimeError(
                    f"worker {worker.address} has sqlite-nqueens {found}, not {version}"
                )
            db.execute("SELECT nqueens_config('threads', 1)")  # Dask runs a task on each core
            db.set_progress_handler(lambda: worker.status in (Status.closing, Status.closed), 100)
            try:
                query = "SELECT ?3, nqueens_count(?1, ?2, ?3, ?4)"
                share: tuple[int, int] = db.execute(query, (n, puzzle, part, parts)).fetchone()
            except sqlite3.OperationalError as error:
                if str(error) == "interrupted":
                    raise Reschedule from None
                raise
            return share

    return count_share


@contextmanager
def connect(address: str | None) -> Iterator[Client]:
    """Yield a client, and put the cluster's failures into words."""
    with ExitStack() as stack:
        cluster = stack.enter_context(local_cluster()) if address is None else address
        try:
            client = stack.enter_context(Client(cluster, timeout=CONNECT_SECONDS))
        except (OSError, ValueError) as error:
            raise RunError(f"cannot reach a scheduler at {address!r}: {error}") from None
        try:
            yield client
        except (CancelledError, OSError) as error:
            raise RunError(f"lost the scheduler; run again to go on ({error})") from None
        except (KilledWorker, MemoryError, RuntimeError) as error:
            raise RunError(f"{str(error) or 'out of memory'}; mend that and run again") from None


def local_cluster() -> LocalCluster:
    # A count releases the GIL, so threads will do, and no process outlives a killed run.
    return LocalCluster(
        n_workers=1,
        threads_per_worker=CPU_COUNT,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        silence_logs=logging.ERROR,
    )


def progress_bar(run: RunFile) -> tqdm[NoReturn]:
    return tqdm(
        total=run.job.parts,
        initial=run.done(),
        unit="share",
        smoothing=0.02,  # shares arrive in bursts
        mininterval=0.2 if sys.stderr.isatty() else 30,
    )
