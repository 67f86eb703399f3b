"""python -m sqlite_nqueens count 20 --db run.db"""

from __future__ import annotations

import argparse
import sqlite3
import sys
from pathlib import Path

from ._job import RunError, checked_job
from ._run_file import RunFile, claim

INTERRUPTED = 130


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m sqlite_nqueens")
    about = "Count solutions on a Dask cluster. Run it again to go on where it stopped."
    commands = parser.add_subparsers(dest="command", required=True)
    add = commands.add_parser("count", help=about, description=about).add_argument
    add("n", type=int, help="the size of the board")
    add("--db", type=Path, required=True, metavar="FILE", help="keeps the finished shares")
    add("--scheduler", metavar="ADDRESS", help="default: a cluster on this computer")
    add("--parts", type=int, metavar="K", help="how many shares; default: the file's, or by n")
    add("--puzzle", default="", metavar="TEXT", help="given queens and blocked squares: 'b4 d5'")
    return parser.parse_args()


def count(n: int, puzzle: str, parts: int | None, path: Path, scheduler: str | None) -> int:
    job = checked_job(n, puzzle, parts)
    try:
        from ._cluster import count_missing_shares
    except ImportError as error:
        raise RunError(f"{error}. Counting needs Dask: pip install distributed tqdm") from None
    try:
        with claim(path) as db:
            run = RunFile(db, job, any_parts=parts is None)
            if run.done() < run.job.parts:
                count_missing_shares(run, scheduler)
            return run.total()
    except sqlite3.Error as error:
        raise RunError(f"{path}: {error}") from None


def main() -> int:
    given = parse_arguments()
    try:
        print(count(given.n, given.puzzle, given.parts, given.db, given.scheduler))
    except (RunError, sqlite3.Error) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("interrupted; run the same command to go on", file=sys.stderr)
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main())
