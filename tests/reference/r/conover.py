"""Writes conover.csv for the tables in blocks.csv, with scikit-posthocs 0.12. Run it in this folder."""

import csv

import numpy as np
from scikit_posthocs import posthoc_conover_friedman

with open("blocks.csv") as tables, open("conover.csv", "w") as out:
    print("p,holm", file=out)
    for table in csv.DictReader(tables):
        size = int(table["treatments"])
        values = np.array(table["values"].split(), float).reshape(-1, size)
        tests = (posthoc_conover_friedman(values, p_adjust=adjust).to_numpy() for adjust in (None, "holm"))
        print(",".join(" ".join(f"{p:.15g}" for p in test[np.triu_indices(size, 1)]) for test in tests), file=out)
