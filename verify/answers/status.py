"""How the status of a verdict is put to a reader."""

WORDS = {
    "pass": "proved",
    "known-failure": "known failure",
    "fail": "failed",
    "undecided": "undecided",
    "error": "error",
}
SIGNS = {"pass": "✓", "known-failure": "!", "fail": "✗", "undecided": "?", "error": "✗"}
ANSWERS = {True: "yes", False: "no", None: "unknown"}  # whether a property holds
