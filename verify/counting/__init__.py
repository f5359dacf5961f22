"""Exact counting, for truth tables and for the odds of positions."""
