"""The platforms of a release, under the name that each tool has for them."""

from __future__ import annotations

from dataclasses import dataclass

SUFFIXES = {"linux": "so", "darwin": "dylib", "win32": "dll"}


@dataclass(frozen=True)
class Platform:
    name: str  # Node's system and CPU, and on Linux the C library: see ext/js/index.cjs
    zig_target: str
    wheel_tag: str
    sqlpkg_key: str | None = None  # sqlpkg does not tell musl from glibc

    @property
    def system(self) -> str:
        return self.name.split("-")[0]

    @property
    def cpu(self) -> str:
        return self.name.split("-")[1]

    @property
    def library(self) -> str:
        return f"nqueens.{SUFFIXES[self.system]}"


PLATFORMS = [
    Platform("linux-x64-gnu", "x86_64-linux-gnu.2.17", "manylinux_2_17_x86_64", "linux-amd64"),
    Platform("linux-arm64-gnu", "aarch64-linux-gnu.2.17", "manylinux_2_17_aarch64", "linux-arm64"),
    Platform("linux-x64-musl", "x86_64-linux-musl", "musllinux_1_2_x86_64"),
    Platform("linux-arm64-musl", "aarch64-linux-musl", "musllinux_1_2_aarch64"),
    Platform("darwin-x64", "x86_64-macos.10.13", "macosx_10_13_x86_64", "darwin-amd64"),
    Platform("darwin-arm64", "aarch64-macos.11.0", "macosx_11_0_arm64", "darwin-arm64"),
    Platform("win32-x64", "x86_64-windows-gnu", "win_amd64", "windows-amd64"),
]
