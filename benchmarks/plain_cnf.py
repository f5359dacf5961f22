"""A peer for wide.py: python plain_cnf.py count|solve FILE, for a file in DIMACS."""

import sys
import time


def read(path):
    """The number of variables, and the clauses, each of which has a line."""
    with open(path) as file:
        header, *lines = (line.split() for line in file if not line.startswith("c"))
    return int(header[2]), [list(map(int, words[:-1])) for words in lines]


def count(path):
    """Print the number of models, by Ganak."""
    from pyganak import Counter  # noqa: PLC0415 (each peer loads only its own library)

    variables, clauses = read(path)
    counter = Counter()
    counter.new_vars(variables)
    counter.add_clauses(clauses)
    print(counter.count())


def solve(path):
    """Print the seconds that CaDiCaL takes, by the clock and of the processor. Exit with 1 if there is no model."""
    from pysat.solvers import Cadical195  # noqa: PLC0415 (each peer loads only its own library)

    start, cpu = time.perf_counter(), time.process_time()
    has_model = Cadical195(bootstrap_with=read(path)[1]).solve()
    print(time.perf_counter() - start, time.process_time() - cpu)
    sys.exit(0 if has_model else 1)


if __name__ == "__main__":
    {"count": count, "solve": solve}[sys.argv[1]](sys.argv[2])
