"""For each release, the commands whose answers are pinned. They run in a copy of `files/`.

Each command has the keys of its JSON of which only the type is pinned. `a && b` runs both in one copy.
"""

PROSE = ("message", "error", "reason", "no_certificate")  # these may be reworded, in any answer
WORDS = ("statement", "conditions", "missing", "notes", "warnings")
EXAMPLE = ("mines", "other_mines")  # any solution or counterexample will do
COVERAGE = ("covers", "fails", "not_covered")  # a new certificate may decide more
BOXING = ("tile", "block", "used", "unused")  # a search chooses these
LAYOUT = ("rows", "columns", "variables")  # of a compiled board

_9712FDE = [
    "check written rules",
    "check typed",
    "check typed/wrong-claim.yaml --engine all --strict",
    "check written/not.yaml --certificates out",
    "check absent.yaml",
    "show typed/nand.yaml",
    "show written/hex-or.yaml --solutions",
    "show rules/nor.yaml",
    "report written/not.yaml typed/wrong-claim.yaml -o out",
    "recheck certificates",
    "design specs/sketch.yaml -o out.yaml --jobs 1",
    "design specs/frame.yaml -o out.yaml --jobs 1",
    "design typed/one-wrong-clue.yaml --repair -o out.yaml --jobs 1",
    "compile --formula '(P or Q) and (R or not Q)' -o out.txt",
    "compile positions/small.cnf --balanced -o out.yaml",
    "solve positions/figure-3.txt --infer --count --probabilities --why 1,0 --mines 10",
    "solve positions/figure-3.txt --mines 12",
    "solve positions/game.mine --infer --count --probabilities",
    "solve written/factor.yaml",
    "play --games 40 --seed 3 --jobs 1",
    "play --games 40 --strategy single-point --first-click any --level 8x8x9 --jobs 1",
    "plane rules/machine.yaml --reach 1",
    "plane rules/tiles-that-cannot.yaml",
    "plane typed/nand.yaml",
]
_KIT = "design --kit --require parsimonious,deducible --jobs 1"
_FBDDA79 = {
    "check variants --jobs 1": (*WORDS, *EXAMPLE),
    "show variants/neighbours-negation-hidden.yaml --solutions": (),
    "check kits --jobs 1": (*WORDS, *BOXING),
    "theorem kits/incomplete.kit": (*WORDS, *BOXING),
    "recheck proofs designs one-for-each-row": (*WORDS, "not_covered"),
    "recheck proofs/liar.json --export out": (*WORDS, "not_covered"),
    "recheck bundle": (*WORDS, "not_covered", "theorem"),
    # These wrote the stored folders, and must be able to write them again.
    "check certified --certificates proofs --disproofs --jobs 1 && recheck proofs": (*WORDS, *EXAMPLE, *COVERAGE),
    "theorem kit-found -o bundle && recheck bundle": (*WORDS, *BOXING, "certificates"),
    f"{_KIT} --variant liar -o kit-found": (*WORDS, *BOXING),
    "report certified/board.yaml certified/misprint.yaml -o report"
    " && report certified/board.yaml certified/misprint.yaml -o report --check": (*WORDS, *EXAMPLE, "files", "stale"),
    "design specs/none.yaml -o out.yaml --certificate designs/none.json --jobs 1 && recheck designs/none.json": WORDS,
    "compile --formula 'P or Q' --kit kit-found/theorem.kit -o out.yaml && solve out.yaml --count": (*LAYOUT, *EXAMPLE),
    "solve positions/corner.txt --variant triplet,quad --count --infer --probabilities": (*WORDS, *EXAMPLE),
    "solve positions/one-clue.txt --clues 0,2": (*WORDS, "blame"),
    "solve positions/one-clue.txt --variant orthogonal --mines 1 --hint": (*WORDS, *EXAMPLE),
    "solve positions/corner.txt --hint --mines 2 --from text": (*WORDS, *EXAMPLE, "guess"),
    "play 7x5:0,1,u10004404a --moves": ("moves",),
    "play 4x2:0,0,u02": ("guess",),
    "play certified/board.yaml --row x=1": ("moves",),
    "theorem absent.kit": (),
}
RUNS = {"9712fde": dict.fromkeys(_9712FDE, ()), "fbdda79": _FBDDA79}
