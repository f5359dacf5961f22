"""From a formula to a board. docs/reference/compiler.md has the method.

The data goes through these files in turn: tseitin (a formula to clauses), planner (the clauses to a plan), and mosaic
(the plan filled with the tiles of a kit).
"""
