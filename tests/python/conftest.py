import subprocess
import zipfile
from pathlib import Path

import pytest
from clusters import Cluster
from environments import VERSION, build, install, new_environment


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return build("wheel", tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session")
def python(tmp_path_factory, wheel):
    """A Python that has the package and Dask."""
    python = new_environment(tmp_path_factory.mktemp("cluster"), with_tools=True)
    install(python, wheel)
    return python


@pytest.fixture
def other_release(wheel):
    """The version of a copy of the package in other/."""
    version = "9" * len(VERSION)
    zipfile.ZipFile(wheel).extractall("other")
    (library,) = Path("other/sqlite_nqueens").glob("nqueens.*")
    library.write_bytes(library.read_bytes().replace(VERSION.encode(), version.encode()))
    return version


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


@pytest.fixture
def cluster(start, monkeypatch):
    # By default, Dask calls a killed worker for 30 seconds.
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "3s")
    return Cluster(start)
