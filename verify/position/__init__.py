"""Solving positions: exact odds, certain cells, and the reasons for either answer."""
