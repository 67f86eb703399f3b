"""Drives `python -m sqlite_nqueens count` on run.db, in the current folder."""

import sqlite3
import subprocess
import time
from contextlib import closing


def count_command(python, *arguments):
    return [python, "-m", "sqlite_nqueens", "count", "--db", "run.db", *map(str, arguments)]


def count(python, *arguments):
    command = count_command(python, *arguments)
    return subprocess.run(command, text=True, capture_output=True, timeout=120)


def total(python, *arguments):
    result = count(python, *arguments)
    assert result.returncode == 0, result.stderr
    return int(result.stdout)


def refusal(python, *arguments):
    result = count(python, *arguments)
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    message = result.stderr.splitlines()[-1]
    assert message.startswith("error: "), result.stderr
    return message


def execute(script):
    with closing(sqlite3.connect("run.db")) as db:
        db.executescript(script)


def shares():
    with closing(sqlite3.connect("run.db")) as db:
        started = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
        return dict(db.execute("SELECT part, solutions FROM shares")) if started else {}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
