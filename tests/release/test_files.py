"""The wheels and archives that `make release` has left in $RELEASE."""

import json
import os
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from environments import ROOT, VERSION, new_environment, output

RELEASE = Path(os.environ["RELEASE"])
LIBRARIES = ROOT / os.environ["LIBRARIES"]
SIX_QUEENS = (ROOT / "tests/install/six_queens.out").read_text()
PRINT_SIX = """
import sqlite3, sqlite_nqueens
db = sqlite3.connect(":memory:")
sqlite_nqueens.load(db)
for row in db.execute("SELECT * FROM nqueens(6)"):
    print(*row, sep="|")
"""

# Each platform's wheel tag, its library, and what `file` says of that.
PLATFORMS = {
    "linux-x64-gnu": ("manylinux_2_17_x86_64", "nqueens.so", "shared object, x86-64"),
    "linux-arm64-gnu": ("manylinux_2_17_aarch64", "nqueens.so", "shared object, ARM aarch64"),
    "linux-x64-musl": ("musllinux_1_2_x86_64", "nqueens.so", "shared object, x86-64"),
    "linux-arm64-musl": ("musllinux_1_2_aarch64", "nqueens.so", "shared object, ARM aarch64"),
    "darwin-x64": ("macosx_10_13_x86_64", "nqueens.dylib", "Mach-O 64-bit x86_64 dynamically"),
    "darwin-arm64": ("macosx_11_0_arm64", "nqueens.dylib", "Mach-O 64-bit arm64 dynamically"),
    "win32-x64": ("win_amd64", "nqueens.dll", "PE32+ executable (DLL)"),
}


def wheel(platform):
    return RELEASE / f"sqlite_nqueens-{VERSION}-py3-none-{PLATFORMS[platform][0]}.whl"


def member(archive, name):
    if zipfile.is_zipfile(archive):
        return zipfile.ZipFile(archive).read(name)
    with tarfile.open(archive) as tar:
        return tar.extractfile(name).read()


@pytest.mark.parametrize("platform", PLATFORMS)
def test_each_package_holds_its_platforms_library(platform):
    _, name, kind = PLATFORMS[platform]
    library = LIBRARIES / platform / name
    assert kind in output("file", library)
    (archive,) = RELEASE.glob(f"nqueens-{VERSION}-{platform}.*")
    assert {
        member(archive, name),
        member(wheel(platform), f"sqlite_nqueens/{name}"),
        member(RELEASE / f"sqlite-nqueens-{platform}-{VERSION}.tgz", f"package/{name}"),
    } == {library.read_bytes()}


@pytest.mark.parametrize("platform", ["linux-x64-gnu", "linux-arm64-gnu"])
def test_manylinux_tag_passes_the_audit(platform):
    report = " ".join(output(sys.executable, "-m", "auditwheel", "show", wheel(platform)).split())
    assert f'consistent with the following platform tag: "{PLATFORMS[platform][0]}"' in report


# auditwheel can judge a wheel for musl only on a system that has no glibc.
@pytest.mark.parametrize("platform", ["linux-x64-musl", "linux-arm64-musl"])
def test_musl_library_needs_only_musl(platform):
    report = output("readelf", "--dynamic", "--version-info", LIBRARIES / platform / "nqueens.so")
    assert re.findall(r"NEEDED.*\[(.*)]", report) == ["libc.so"]
    assert "GLIBC" not in report


@pytest.mark.parametrize("platform", [name for name in PLATFORMS if name.startswith("linux")])
def test_library_exports_only_its_entry_points(platform):
    exported = output("nm", "-D", "--defined-only", "-j", LIBRARIES / platform / "nqueens.so")
    assert exported.split() == ["sqlite3_extension_init", "sqlite3_nqueens_init"]


def test_metadata_passes_twine():
    files = sorted(RELEASE.glob("sqlite_nqueens-*"))
    report = output(sys.executable, "-m", "twine", "--no-color", "check", "--strict", *files)
    assert report.count("PASSED") == len(PLATFORMS) + 1  # and the sdist


@pytest.mark.parametrize("base", [sys.executable, "/usr/bin/python3"])
def test_pip_picks_a_wheel_and_needs_no_compiler(base, tmp_path):
    python = new_environment(tmp_path / "env", base)
    bare = {"env": {"PATH": str(python.parent)}, "cwd": tmp_path}
    pip = [sys.executable, "-m", "pip", "--python", python, "--no-cache-dir"]
    output(*pip, "install", "--no-index", "--find-links", RELEASE, "sqlite-nqueens", **bare)
    assert output(python, "-c", PRINT_SIX, **bare) == SIX_QUEENS


def test_checksums_cover_every_file():
    checked = output("sha256sum", "--check", "--strict", "checksums.txt", cwd=RELEASE).splitlines()
    names = {file.name for file in RELEASE.iterdir()} - {"checksums.txt"}
    assert set(checked) == {f"{name}: OK" for name in names}


def test_sqlpkg_spec_leads_to_a_library(tmp_path):
    files = json.loads((RELEASE / "sqlpkg.json").read_text())["assets"]["files"]
    assert sorted(files) == [
        "darwin-amd64",
        "darwin-arm64",
        "linux-amd64",
        "linux-arm64",
        "windows-amd64",
    ]
    assert all((RELEASE / name).is_file() for name in files.values())
    subprocess.run(["tar", "-xf", RELEASE / files["linux-amd64"]], cwd=tmp_path, check=True)
    shell = ["sqlite3", ":memory:", ".load ./nqueens", "SELECT * FROM nqueens(6)"]
    assert output(*shell, cwd=tmp_path) == SIX_QUEENS
