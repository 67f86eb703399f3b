"""The file that holds a run's finished shares. Every later release must still open this format."""

from __future__ import annotations

import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ._job import Job, RunError

APPLICATION_ID = int.from_bytes(b"NQrn", "big")
FORMAT = 1
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE run(n INTEGER NOT NULL, puzzle TEXT NOT NULL, parts INTEGER NOT NULL,"
    " version TEXT NOT NULL)",
    "CREATE TABLE shares(part INTEGER PRIMARY KEY,"
    " solutions INTEGER NOT NULL CHECK (solutions >= 0))",
)


@contextmanager
def claim(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a run file for this process alone, while others may still read it.

    A lock on the file itself would lapse at each commit, so an empty file beside it holds one.
    """
    path = path.resolve()  # always a file, even if it is spelled :memory:
    with closing(sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        if not unless_locked(lock, "BEGIN IMMEDIATE"):
            raise RunError("the run file is in use: is another count running on it?")
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            yield db


def unless_locked(db: sqlite3.Connection, statement: str) -> bool:
    try:
        db.execute(statement)
    except sqlite3.OperationalError as error:
        if str(error) != "database is locked":
            raise
        return False
    return True


class RunFile:
    """A new file's tables are committed with its first share, so a run that never got going
    binds nobody to its arguments.
    """

    def __init__(self, db: sqlite3.Connection, job: Job, *, any_parts: bool) -> None:
        self.db = db
        db.execute("BEGIN IMMEDIATE")
        stored = self._stored_job()
        self.job = stored or job
        if stored:
            self._require(job._replace(parts=stored.parts) if any_parts else job)
        else:
            for statement in SCHEMA:
                db.execute(statement)
            db.execute("INSERT INTO run VALUES (?, ?, ?, ?)", job)

    def done(self) -> int:
        return self._value("SELECT count(*) FROM shares")

    def missing_parts(self) -> Iterator[int]:
        for part in range(self.job.parts):
            if not self._value("SELECT count(*) FROM shares WHERE part = ?", part):
                yield part

    def total(self) -> int:
        if self.done() != self.job.parts:
            raise RunError("some shares are still missing; run again to go on")
        # SQL's sum() stops at 2**63.
        return sum(count for (count,) in self.db.execute("SELECT solutions FROM shares"))

    def record(self, shares: Iterable[tuple[int, int]]) -> None:
        """Commit pairs of a part and its count."""
        self.db.executemany("INSERT INTO shares VALUES (?, ?)", shares)
        while not unless_locked(self.db, "COMMIT"):
            print("waiting for another program to finish reading the run file", file=sys.stderr)
        self.db.execute("BEGIN IMMEDIATE")

    def _value(self, query: str, *parameters: int) -> int:
        return int(self.db.execute(query, parameters).fetchone()[0])

    def _stored_job(self) -> Job | None:
        application = self._value("PRAGMA application_id")
        file_format = self._value("PRAGMA user_version")
        if not (application or file_format or self._value("SELECT count(*) FROM sqlite_master")):
            return None
        if application != APPLICATION_ID:
            raise RunError("--db names a database that is not a run file: give a new file")
        if file_format != FORMAT:
            raise RunError(f"the run file has format {file_format}: upgrade sqlite-nqueens")
        jobs = self.db.execute("SELECT n, puzzle, parts, version FROM run").fetchall()
        if len(jobs) != 1 or self._value(
            "SELECT count(*) FROM shares, run WHERE part NOT BETWEEN 0 AND parts - 1"
        ):
            raise RunError("the run file is damaged: it needs one run, and only that run's shares")
        return Job(*jobs[0])

    def _require(self, job: Job) -> None:
        for field, stored, wanted in zip(Job._fields, self.job, job):
            if stored != wanted:
                raise RunError(
                    f"the run file is for {field} = {stored!r}, not {wanted!r}: "
                    f"go on with the same {field}, or give a new file"
                )
