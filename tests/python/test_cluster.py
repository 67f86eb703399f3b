"""Real schedulers, workers and clients, each a process on loopback."""

import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from distributed import Client
from environments import VERSION
from runs import count_command, refusal, shares, total, wait_until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# Neither finishes in a test's time: one for its many shares, one for its long ones.
ENDLESS = [20, "--parts", 10**12]
HUGE_SHARES = [25, "--parts", 2]


@pytest.fixture
def start():
    """Starts processes, and kills them after the test."""
    processes = []

    def start(command, **options):
        processes.append(subprocess.Popen(command, text=True, **options))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


class Cluster:
    def __init__(self, start):
        self.start = start
        # This Python lacks the package, which a scheduler does not need.
        command = [sys.executable, "-m", "distributed.cli.dask_scheduler", *LOOPBACK]
        self.scheduler = start([*command, "--port", "0", "--scheduler-file", "scheduler.json"])
        file = Path("scheduler.json")
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.option = ["--scheduler", self.address]

    def add_worker(self, python, **environment):
        command = [python, "-m", "distributed.cli.dask_worker", self.address, *LOOPBACK]
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", "."]
        return self.start(command + options, env={**os.environ, **environment})


@pytest.fixture
def cluster(start, monkeypatch):
    # By default, Dask calls a killed worker for 30 seconds.
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "3s")
    return Cluster(start)


def start_client(start, python, *arguments):
    # A shell may have started the tests with Ctrl-C ignored.
    return start(
        count_command(python, *arguments),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_survives_a_killed_worker_then_a_killed_client(python, cluster, start):
    doomed, _ = cluster.add_worker(python), cluster.add_worker(python)
    with Client(cluster.address) as observer:
        observer.wait_for_workers(2, timeout=60)
    client = start_client(start, python, 17, "--parts", 500, *cluster.option)
    wait_until(shares)

    doomed.kill()
    done = len(shares())
    wait_until(lambda: len(shares()) > done + 50)
    client.kill()
    client.wait()
    kept = shares()
    assert len(kept) < 500

    assert total(python, 17, *cluster.option) == 95815104
    assert kept.items() <= shares().items()
    assert sorted(shares()) == list(range(500))


def test_one_client_finishes_the_work_of_a_killed_worker(python, cluster, start):
    doomed = cluster.add_worker(python)
    command = count_command(python, 16, "--parts", 600, *cluster.option)
    client = start(command, stdout=subprocess.PIPE)
    wait_until(shares)
    doomed.kill()
    assert client.poll() is None
    cluster.add_worker(python)
    assert client.communicate(timeout=120)[0] == "14772512\n"


def test_refuses_a_worker_without_the_package(python, cluster):
    cluster.add_worker(sys.executable)
    assert "cannot load sqlite-nqueens" in refusal(python, 8, *cluster.option)
    assert shares() == {}


def test_refuses_a_late_worker_of_another_version(python, wheel, cluster, start):
    other = "9" * len(VERSION)
    zipfile.ZipFile(wheel).extractall("other")
    (library,) = Path("other/sqlite_nqueens").glob("nqueens.*")
    library.write_bytes(library.read_bytes().replace(VERSION.encode(), other.encode()))

    cluster.add_worker(python)
    client = start_client(start, python, *ENDLESS, *cluster.option)
    wait_until(shares)
    cluster.add_worker(python, PYTHONPATH="other")
    assert f"has sqlite-nqueens {other}, not {VERSION}" in client.communicate(timeout=60)[1]
    assert client.returncode == 1


def test_lost_scheduler(python, cluster, start):
    cluster.add_worker(python)
    client = start_client(start, python, *ENDLESS, *cluster.option)
    wait_until(shares)
    cluster.scheduler.kill()
    assert "error: lost the scheduler" in client.communicate(timeout=60)[1]
    assert client.returncode == 1


def test_second_client_is_refused(python, start):
    first = start_client(start, python, *ENDLESS)
    wait_until(shares)
    assert "in use" in refusal(python, *ENDLESS)
    assert first.poll() is None


def test_ctrl_c_stops_long_shares_at_once(python, start):
    client = start_client(start, python, *HUGE_SHARES)
    client.stderr.read(1)  # the progress bar
    with pytest.raises(subprocess.TimeoutExpired):
        client.wait(timeout=2)
    client.send_signal(signal.SIGINT)
    messages = client.communicate(timeout=10)[1]
    assert messages.endswith("run the same command to go on\n")
    assert "Traceback" not in messages
    assert client.returncode == 130
