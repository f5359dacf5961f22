"""What things are: grids, boards, formulas, gadgets and their files. Nothing here imports a solver.

This package is private. The public Python interface is the top level of `verify`.
"""
