"""Tests of an empty board's total that owe nothing to its shares."""

from __future__ import annotations

import json
import sqlite3

from ._job import Job, RunError, extension

ESTIMATE_ERROR = 0.002
STANDARD_ERRORS = 6  # so many that chance never refuses a true total


def verified(job: Job, total: int) -> int:
    with extension() as db:
        fault = fault_of(db, job.n, total) if is_empty(db, job) else None
    if fault:
        raise RunError(
            f"the shares add up to a wrong total: {fault}."
            " --double-check finds a wrong share, unless the same fault spoils both counts"
        )
    return total


def is_empty(db: sqlite3.Connection, job: Job) -> bool:
    """A puzzle may be a grid with nothing on it."""
    query = "SELECT nqueens_format(?1, 'grid', ?2) = nqueens_format('', 'grid', ?2)"
    size = json.dumps({"n": job.n})
    try:
        return not job.puzzle or bool(db.execute(query, (job.puzzle, size)).fetchone()[0])
    except sqlite3.OperationalError as error:
        if str(error) == "interrupted":
            raise
        return False  # only an earlier release could read it


def fault_of(db: sqlite3.Connection, n: int, total: int) -> str | None:
    query = "SELECT solutions, relative_error FROM nqueens_estimate(?, '', ?)"
    estimate, error = db.execute(query, (n, ESTIMATE_ERROR)).fetchone()
    # Every solution that no turn keeps is one of a class of eight.
    query = "SELECT sum(solutions) FROM nqueens_classes(?) WHERE class_size <= 4"
    (symmetric,) = db.execute(query, (n,)).fetchone()
    if total % 8 != symmetric % 8:
        return f"it is {total % 8} modulo 8, but the symmetric solutions make it {symmetric % 8}"
    if abs(total - estimate) > STANDARD_ERRORS * error * estimate:
        return f"it is {total - estimate:+.3g} from {estimate:.12g}, which nqueens_estimate gives"
    return None
