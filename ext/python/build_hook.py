"""Builds the extension with make, and puts it in the wheel."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags


class ExtensionHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        if version == "editable":
            raise RuntimeError("sqlite-nqueens holds a compiled library: install it without -e")
        if not shutil.which("make"):
            raise RuntimeError("sqlite-nqueens is built with make. On Debian: apt install make")
        # A new folder, so that no object built with other flags gets in.
        Path(self.root, "build").mkdir(exist_ok=True)
        self.folder = Path(tempfile.mkdtemp(dir=Path(self.root, "build")))
        command = ["make", "-s", f"-j{os.cpu_count() or 1}", f"BUILD=build/{self.folder.name}"]
        subprocess.run(command, cwd=self.root, check=True)

        (library,) = self.folder.glob("nqueens.*")
        build_data["force_include"][str(library)] = f"sqlite_nqueens/{library.name}"
        # SQLite loads the library, not Python, so one wheel serves every version of Python.
        build_data["tag"] = f"py3-none-{next(iter(platform_tags()))}"
        build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict, artifact_path: str) -> None:
        shutil.rmtree(self.folder)
