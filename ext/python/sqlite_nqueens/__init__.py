"""N-Queens tables and functions for SQLite.

connection = sqlite3.connect(":memory:")
sqlite_nqueens.load(connection)
connection.execute("SELECT * FROM nqueens(6)").fetchall()
"""

import sqlite3
import sys
from pathlib import Path

__all__ = ["load", "loadable_path"]


def loadable_path() -> str:
    """Return the path of the extension, for any program that can load one."""
    suffix = {"darwin": "dylib", "win32": "dll"}.get(sys.platform, "so")
    return str(Path(__file__).resolve().with_name(f"nqueens.{suffix}"))


def load(connection: sqlite3.Connection) -> None:
    """Add the tables and functions to a connection, and leave extension loading off."""
    if not hasattr(connection, "enable_load_extension"):
        raise sqlite3.NotSupportedError(
            "this Python's sqlite3 module cannot load extensions. Use a Python from Debian, "
            "Homebrew or conda-forge, or build one with --enable-loadable-sqlite-extensions "
            "(for pyenv, put that in PYTHON_CONFIGURE_OPTS)"
        )
    connection.enable_load_extension(True)
    try:
        connection.load_extension(loadable_path())
    finally:
        connection.enable_load_extension(False)
