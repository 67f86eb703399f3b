"""Builds the package and installs it into virtual environments, with no network."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = re.search(r'NQUEENS_VERSION "(.+)"', (ROOT / "ext/nqueens.h").read_text())[1]


def output(*command, **options):
    return subprocess.check_output(command, text=True, timeout=300, **options)


def build(target, folder):
    output(sys.executable, "-m", "hatchling", "build", "-t", target, "-d", folder, cwd=ROOT)
    (built,) = folder.iterdir()
    return built


def new_environment(folder, base=sys.executable, with_tools=False):
    """The tools are the base Python's packages, such as hatchling and Dask."""
    output(base, "-m", "venv", "--without-pip", *["--system-site-packages"] * with_tools, folder)
    return folder / "bin/python"


def install(python, source):
    pip = [sys.executable, "-m", "pip", "--python", python, "--no-cache-dir"]
    output(*pip, "install", "--no-index", "--no-build-isolation", source)
