"""The released libraries for Linux on x86-64 against gcc's builds, on one thread.

Run it by `make bench-release`. It fails if a query takes over a tenth longer in either.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median

ROUNDS, TARGET = 15, 1.1
WEIGHTS = """(SELECT json_group_array(json_array(value / 24, value % 24, value * value * 41 % 1009))
             FROM generate_series(0, 575))"""
TEXT = "(SELECT group_concat(cols, char(10)) FROM nqueens_boards(13))"
# A name, the kernel if it is not the fastest, and the query.
JOBS = [
    ("count n = 17", None, "SELECT nqueens_count(17)"),
    ("the same with avx2", "avx2", "SELECT nqueens_count(17)"),
    ("count n = 16, portable", "portable", "SELECT nqueens_count(16)"),
    ("the rows of n = 14", None, "SELECT max(row_string) FROM nqueens(14)"),
    ("the first board of n = 44", None, "SELECT cols FROM nqueens_boards(44) LIMIT 1"),
    ("the squares of n = 15", None, "SELECT max(solutions) FROM nqueens_squares(15)"),
    ("estimate n = 100", None, "SELECT log10_solutions FROM nqueens_estimate(100, '', 0.01)"),
    ("sample n = 40", None, "SELECT max(cols) FROM nqueens_sample(40, 2000)"),
    ("the best board of n = 24", None, f"SELECT score FROM nqueens_best(24, {WEIGHTS}) LIMIT 1"),
    ("a random board, n = 10^6", None, "SELECT length(nqueens_random(1000000, 42))"),
    ("read the boards of n = 13", None, f"SELECT count(cols) FROM nqueens_read({TEXT}, 13)"),
]


def run(shell, library, kernel, sql):
    """Return the query's answer and its seconds, by the shell's timer."""
    setup = "SELECT nqueens_config('threads', 1)"
    setup += f", nqueens_config('kernel', '{kernel}');" if kernel else ";"
    script = f".load '{library}'\n{setup}\n.timer on\n{sql};\n"
    _, answer, timer = subprocess.check_output([shell], input=script, text=True).splitlines()
    return answer, float(re.search(r"real ([\d.]+)", timer)[1])


def compare(gcc, released):
    """A shared host changes speed, so each run is divided by the one just before it."""
    return median(gcc), median(ours / theirs for theirs, ours in zip(gcc, released))


def main(shell, gcc_library, musl_shell, musl_gcc_library):
    libraries = Path(os.environ["LIBRARIES"])
    builds = [
        (shell, gcc_library),
        (shell, libraries / "linux-x64-gnu/nqueens.so"),
        (musl_shell, musl_gcc_library),
        (musl_shell, libraries / "linux-x64-musl/nqueens.so"),
    ]
    print(f"{f'median of {ROUNDS}':28} gcc, glibc  released   gcc, musl  released")
    worst = 0
    for name, kernel, sql in JOBS:
        rounds = [[run(*build, kernel, sql) for build in builds] for _ in range(ROUNDS)]
        answers = {answer for each in rounds for answer, _ in each}
        assert len(answers) == 1, f"{name}: the builds disagree: {answers}"
        times = list(zip(*([seconds for _, seconds in each] for each in rounds)))
        pairs = [compare(*times[:2]), compare(*times[2:])]
        print(f"{name:27}", *(f"{gcc:9.3f} s {ratio:7.2f} x" for gcc, ratio in pairs), flush=True)
        worst = max(worst, *(ratio for _, ratio in pairs))
    print(f"target {TARGET} x as long: {'met' if worst <= TARGET else 'MISSED'}")
    return worst > TARGET


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
