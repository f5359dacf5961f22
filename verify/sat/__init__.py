"""The one way to ask a SAT solver."""
