"""Boards as constraints, their simplification, and the one way to ask a SAT solver."""
