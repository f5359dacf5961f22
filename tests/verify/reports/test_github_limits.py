"""GitHub shows 10 annotations of each level, and drops a summary of more than 1 MiB."""

from verify import Finding, Run, Verdict
from verify.reports.ci import annotations, summary


def verdict(file, status, findings, message="wrong"):
    finding = Finding(check="claim", message=message, known=status == "known-failure")
    return Verdict(name=file, file=file, status=status, findings=(finding,) * findings)


def test_every_failing_file_is_annotated_before_any_has_a_second_annotation():
    slow = [verdict(f"slow{n}", "undecided", 1) for n in range(12)]
    run = Run(
        gadgets=(*slow, verdict("many", "fail", 20), verdict("one", "fail", 1), verdict("k", "known-failure", 11))
    )
    lines = list(annotations(run))
    errors = [line.split(",")[0].removeprefix("::error file=") for line in lines if line.startswith("::error")]
    assert errors == ["many", "one", *(f"slow{n}" for n in range(8))]
    assert len([line for line in lines if line.startswith("::warning")]) == 10
    assert "23 more errors" in lines[10] and "1 more warning " in lines[-1]


def test_the_summary_is_limited_in_bytes():
    text = summary(Run(gadgets=(verdict("\U0001f4a3" * 200, "fail", 1, "<\U0001f4a3" * 300),) * 2000))
    rows = text.count("\n| \U0001f4a3")
    assert len(text.encode()) < 2**20 and rows > 100 and f"{2000 - rows:,} more files" in text
