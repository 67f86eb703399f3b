"""Puts the extension in the wheel: the library that `make release` names, or else a new build."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def platform_tag() -> str:
    """Claim no more than the computer that builds. Only an audit could justify manylinux."""
    if sys.platform == "darwin":  # Python itself may be for two CPUs, and for an older macOS
        target = os.environ.get("MACOSX_DEPLOYMENT_TARGET") or platform.mac_ver()[0]
        major, minor, *_ = f"{target}.0".split(".")
        return f"macosx_{major}_{minor if major == '10' else 0}_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")


class ExtensionHook(BuildHookInterface):
    folder: Path | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("sqlite-nqueens holds a compiled library: install it without -e")
        if released := os.environ.get("NQUEENS_RELEASE_LIBRARY"):
            library, tag = Path(released), os.environ["NQUEENS_RELEASE_TAG"]
        else:
            library, tag = self.compile(), platform_tag()
        build_data["force_include"][str(library)] = f"sqlite_nqueens/{library.name}"
        # SQLite loads the library, not Python, so one wheel serves every version of Python.
        build_data["tag"] = f"py3-none-{tag}"
        build_data["pure_python"] = False

    def compile(self) -> Path:
        if not shutil.which("make"):
            raise RuntimeError("sqlite-nqueens is built with make. On Debian: apt install make")
        # A new folder, so that no object built with other flags gets in.
        Path(self.root, "build").mkdir(exist_ok=True)
        self.folder = Path(tempfile.mkdtemp(dir=Path(self.root, "build")))
        command = ["make", "-s", f"-j{os.cpu_count() or 1}", f"BUILD=build/{self.folder.name}"]
        subprocess.run(command, cwd=self.root, check=True)
        (library,) = self.folder.glob("nqueens.*")
        return library

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.folder:
            shutil.rmtree(self.folder)
