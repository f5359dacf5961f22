"""A theorem as a Lean project, in which the kernel runs a checker that is proved right.

For a boxed kit, a second checker runs as compiled code, by `native_decide`.

A reader must trust `library/Statement.lean`, and compare the generated `Game.lean` with the rule.

In reading order:

    library/  the files that are the same for every kit: what is claimed, the checkers, and the proofs
    game      the rule, as Lean has it
    search    hints for listing the solutions of a tile
    table     the blocks of the reduction
    source    the text of the generated files
    project   all the files of a bundle's `lean/`
    build     `recheck --lean`
    record    what Lean has checked for the catalog
"""
