"""An inconsistent position is said to be so at once, and is explained briefly unless more is asked for."""

import verify
from benchmarks.wide import dimacs, pigeonhole
from verify.position import reasons


def test_the_answer_is_printed_before_the_search_for_a_reason(cli, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reasons, "reason", interrupt)
    assert cli("solve", write("1 ? 0\n", "p.txt")).out == "inconsistent\n"


def test_past_the_brief_search_only_explain_finds_a_reason(cli, write, monkeypatch):
    monkeypatch.setattr(reasons, "BRIEF_STEPS", 0)
    path = write("1 ? 0\n", "p.txt")
    brief, full = cli("solve", path), cli("solve", path, "--explain", "--format", "json")
    assert (brief.status, len(brief.out.splitlines())) == (1, 2) and "--explain" in brief.out
    assert (full.status, full.json["clues"], full.json["minimal"]) == (1, [[0, 0], [0, 2]], True)


def test_a_large_conflict_is_not_called_minimal_before_that_is_known():
    result = verify.solve(verify.compile(formula=dimacs(pigeonhole(4))))
    assert (result.consistent, result.minimal) == (False, False)
