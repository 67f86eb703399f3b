"""What runs on the workers.

The tasks are closures that use nothing else from this package. Those travel by value, so they can
say what is wrong even where the package is missing or of another release.
"""

from __future__ import annotations

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any, NamedTuple

import cloudpickle
from distributed import Reschedule, get_worker
from distributed.comm.addressing import get_address_host
from distributed.core import Status

from ._job import Job
from ._share import COMMAND

# How often a count looks whether its worker is leaving, in two units. Each is about 50 ms.
WATCH_INSTRUCTIONS = 2000
WATCH_SECONDS = 0.05
LEAVING = (Status.closing, Status.closed)
CHILD_PROGRAM = "import pickle, sys; sys.path[:] = sys.argv[1:]; pickle.load(sys.stdin.buffer)()"


class Tasks(NamedTuple):
    """Each takes a part and the kernels to prefer, and returns the part and the fields of a Count.
    Those for workers also take the addresses and hosts to shun, where they return no fields.
    """

    in_worker: Callable[..., tuple[int, list[Any]]]
    in_child: Callable[..., tuple[int, list[Any]]]  # slower to start, but a crash spares the worker
    in_command: Callable[..., tuple[int, list[Any]]]


def make_tasks(job: Job) -> Tasks:
    n, puzzle, parts, version = job

    def count(
        part: int, kernels: list[str], host: str, name: str, should_stop: Callable[[], bool]
    ) -> list[Any]:
        with closing(sqlite3.connect(":memory:")) as db:
            try:
                import sqlite_nqueens

                sqlite_nqueens.load(db)
            except (ImportError, sqlite3.Error) as error:
                raise RuntimeError(
                    f"worker {name} on {host} cannot load sqlite-nqueens {version}: {error}"
                ) from None
            # Checked for every share, since a worker may join at any time.
            (found,) = db.execute("SELECT nqueens_version()").fetchone()
            if found != version:
                raise RuntimeError(
                    f"worker {name} on {host} has sqlite-nqueens {found}, not {version}"
                )
            db.execute("SELECT nqueens_config('threads', 1)")  # Dask runs a task on each core
            for kernel in kernels:
                with suppress(sqlite3.OperationalError):  # this CPU lacks it
                    db.execute("SELECT nqueens_config('kernel', ?)", (kernel,))
                    break
            (kernel,) = db.execute("SELECT nqueens_config('kernel')").fetchone()
            db.set_progress_handler(should_stop, WATCH_INSTRUCTIONS)
            began = time.perf_counter()
            try:
                query = "SELECT nqueens_count(?, ?, ?, ?)"
                (solutions,) = db.execute(query, (n, puzzle, part, parts)).fetchone()
            except sqlite3.OperationalError as error:
                if str(error) == "interrupted":
                    return []
                raise
            if not 0 <= solutions < 2**63:
                raise RuntimeError(f"worker {name} on {host} gives the impossible {solutions}")
            return [solutions, host, name, kernel, found, time.perf_counter() - began]

    def in_command(part: int, kernels: list[str]) -> tuple[int, list[Any]]:
        if fields := count(part, kernels, socket.gethostname(), COMMAND, lambda: False):
            return part, fields
        raise KeyboardInterrupt

    def in_worker(part: int, kernels: list[str], shunned: list[str]) -> tuple[int, list[Any]]:
        worker = get_worker()
        host, name = get_address_host(str(worker.contact_address)), str(worker.name)
        if worker.contact_address in shunned or host in shunned:
            return part, []
        if fields := count(part, kernels, host, name, lambda: worker.status in LEAVING):
            return part, fields
        raise Reschedule

    def in_child(part: int, kernels: list[str], shunned: list[str]) -> tuple[int, list[Any]]:
        worker = get_worker()
        host, name = get_address_host(str(worker.contact_address)), str(worker.name)
        if worker.contact_address in shunned or host in shunned:
            return part, []
        # The child's parent may be a launcher, so it writes blanks to learn whether the worker
        # lives. Once nobody reads them that raises an error, which stops the count.
        work = cloudpickle.dumps(
            lambda: print(
                json.dumps(count(part, kernels, host, name, lambda: not os.write(1, b"\n")))
            )
        )
        with tempfile.TemporaryFile() as stdin:
            stdin.write(work)
            stdin.seek(0)
            # In a session of its own, the child misses a Ctrl-C that is meant for the worker.
            child = subprocess.Popen(
                [sys.executable, "-c", CHILD_PROGRAM, *sys.path],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
        while True:
            with suppress(subprocess.TimeoutExpired):
                printed, complaint = child.communicate(timeout=WATCH_SECONDS)
                break
            if worker.status in LEAVING:
                child.terminate()
                raise Reschedule
        if child.returncode == -signal.SIGTERM:  # the computer is shutting down
            raise Reschedule
        if child.returncode != 0:
            cause = signal.strsignal(-child.returncode) if child.returncode < 0 else None
            cause = cause or complaint.strip().rpartition("\n")[2] or f"status {child.returncode}"
            raise RuntimeError(f"it crashes on worker {name} on {host} ({cause})")
        return part, json.loads(printed.splitlines()[-1])

    return Tasks(in_worker, in_child, in_command)
