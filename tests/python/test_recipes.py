"""The recipes of sql/ are plain SQL: Python's sqlite3 gets from them what the shell does."""

import re

import pytest
from environments import ROOT, output

RECIPES = {path.stem: path.read_text() for path in sorted((ROOT / "sql").glob("*.sql"))}
USES_FILES = re.compile(r"\b(readfile|writefile|fsdir)\(")
PLAIN = [name for name, sql in RECIPES.items() if not USES_FILES.search(sql)]

# Prints each statement, and then its result, as tests/run.sh has the shell do.
RUN_SCRIPT = """
import sqlite3, sys, sqlite_nqueens
db = sqlite3.connect(":memory:")
sqlite_nqueens.load(db)
statement = ""
for line in sys.stdin:
    print(line, end="")
    statement += line
    if sqlite3.complete_statement(statement):
        rows, statement = db.execute(statement), ""
        if rows.description:
            names = [name for name, *_ in rows.description]
            assert all(map(str.isidentifier, names)), f"a column has no name: {names}"
            print(*names, sep="|")
        for row in rows:
            print(*("" if value is None else value for value in row), sep="|")
"""


@pytest.mark.parametrize("name", PLAIN)
def test_plain_recipe(python, name):
    printed = output(python, "-c", RUN_SCRIPT, input=RECIPES[name])
    assert printed == (ROOT / f"tests/expected/examples/{name}.out").read_text()


@pytest.mark.parametrize("name", RECIPES)
def test_only_recipes_with_files_ask_for_the_shell(name):
    assert ("needs the sqlite3 shell" in RECIPES[name]) == (name not in PLAIN)
