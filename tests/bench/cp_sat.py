"""Finds the best board with OR-Tools' CP-SAT, and reports in the words of HiGHS.

Usage: cp_sat.py SECONDS WEIGHTS.json
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from ortools.sat.python import cp_model

weights = json.loads(Path(sys.argv[2]).read_text())
model = cp_model.CpModel()
lines = defaultdict(list)
score = 0
for row, values in enumerate(weights):
    for col, weight in enumerate(values):
        queen = model.NewBoolVar("")
        score += weight * queen
        for line in enumerate((row, col, row - col, row + col)):
            lines[line].append(queen)
for (direction, _), queens in lines.items():
    (model.AddExactlyOne if direction < 2 else model.AddAtMostOne)(queens)
model.Maximize(score)

solver = cp_model.CpSolver()
solver.parameters.num_workers = 1
solver.parameters.linearization_level = 2  # or one worker leaves the diagonals out of its LP
solver.parameters.max_time_in_seconds = float(sys.argv[1])
status = solver.Solve(model)
print("Timing", solver.WallTime())
if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
    print("Primal bound", solver.ObjectiveValue())
    print("Dual bound", solver.BestObjectiveBound())
if status == cp_model.OPTIMAL:
    print("Status Optimal")
