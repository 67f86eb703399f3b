"""Drives `python -m sqlite_nqueens count` on run.db, in the current folder."""

import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path


def count_command(python, *arguments):
    return [python, "-m", "sqlite_nqueens", "count", "--db", "run.db", *map(str, arguments)]


def count(python, *arguments):
    command = count_command(python, *arguments)
    return subprocess.run(command, text=True, capture_output=True, timeout=120)


def status(python):
    command = [python, "-m", "sqlite_nqueens", "status", "--db", "run.db"]
    return subprocess.run(command, text=True, capture_output=True, timeout=120)


def total(python, *arguments):
    result = count(python, *arguments)
    assert result.returncode == 0, result.stderr
    return int(result.stdout)


def refusal(python, *arguments):
    result = count(python, *arguments)
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    return only_error(result.stderr)


def messages(stderr):
    """The lines that are not the progress bar's."""
    return [line for line in stderr.splitlines() if line.strip() and "%|" not in line]


def only_error(stderr):
    assert len(messages(stderr)) == 1, stderr
    assert messages(stderr)[0].startswith("error: "), stderr
    return messages(stderr)[0]


def files():
    return sorted(path.name for path in Path().iterdir())


def rows(query):
    with closing(sqlite3.connect("run.db")) as db:
        return db.execute(query).fetchall()


def execute(script):
    with closing(sqlite3.connect("run.db")) as db:
        db.executescript(script)


def restore(name):
    """Write a run file as release 0.1.0 left it, or the release in its name."""
    execute((Path(__file__).parent / f"old_runs/{name}.sql").read_text())
    return Path("run.db").read_bytes()


def shares():
    started = Path("run.db").exists() and rows("SELECT * FROM sqlite_master")
    return dict(rows("SELECT part, solutions FROM shares")) if started else {}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
