import socket
from pathlib import Path

import pytest
from environments import VERSION
from runs import execute, refusal, shares, total

# Format 1, which every release must open. Two of the four shares are done, with counts that no
# search would give, so a total shows that they were taken from the file.
FORMAT_1 = f"""
PRAGMA application_id = 1313960558;
PRAGMA user_version = 1;
CREATE TABLE run(n INTEGER NOT NULL, puzzle TEXT NOT NULL, parts INTEGER NOT NULL,
                 version TEXT NOT NULL);
CREATE TABLE shares(part INTEGER PRIMARY KEY, solutions INTEGER NOT NULL CHECK (solutions >= 0));
INSERT INTO run VALUES (3, '', 4, '{VERSION}');
INSERT INTO shares VALUES (0, {2**63 - 1}), (2, {2**63 - 1});
"""


def test_goes_on_from_format_1_and_adds_past_64_bits(python):
    execute(FORMAT_1)
    assert total(python, 3) == 2**64 - 2
    assert sorted(shares()) == [0, 1, 2, 3]


def test_finished_run_needs_no_cluster(python):
    nauck = [8, "--puzzle", "b4 d5"]
    assert total(python, *nauck) == 2
    assert total(python, *nauck, "--scheduler", "no such scheme://") == 2


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        ("", [4], "n = 3, not 4"),
        ("", [3, "--puzzle", "a1"], "puzzle = '', not 'a1'"),
        ("", [3, "--parts", 5], "parts = 4, not 5"),
        ("UPDATE run SET version = '0.0.1'", [3], f"version = '0.0.1', not '{VERSION}'"),
        ("PRAGMA user_version = 2", [3], "format 2"),
        ("PRAGMA application_id = 0; PRAGMA user_version = 0", [3], "not a run file"),
        ("INSERT INTO shares VALUES (4, 1)", [3], "damaged"),
    ],
)
def test_refuses_another_file_and_leaves_it_alone(python, change, arguments, message):
    execute(FORMAT_1 + change)
    before = Path("run.db").read_bytes()
    assert message in refusal(python, *arguments)
    assert Path("run.db").read_bytes() == before


def test_refuses_a_file_that_is_no_database(python):
    Path("run.db").write_text("my notes")
    assert "run.db: file is not a database" in refusal(python, 8)
    assert Path("run.db").read_text() == "my notes"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([0], "from 1 to 64, got 0"),
        ([29], "at most 28"),
        ([10**30], "64 bits"),
        ([8, "--parts", 0], "parts must be"),
        ([8, "--puzzle", "i9"], "i9"),
        ([8, "--puzzle", "'); DROP TABLE run; --"], "nqueens_count: "),
    ],
)
def test_bad_arguments_make_no_file(python, arguments, message):
    assert message in refusal(python, *arguments)
    assert not Path("run.db").exists()


def test_unreachable_scheduler_leaves_the_file_unclaimed(python):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*deaf.getsockname())
        assert f"cannot reach a scheduler at '{address}'" in refusal(
            python, 9, "--scheduler", address
        )
    assert total(python, 8) == 92
