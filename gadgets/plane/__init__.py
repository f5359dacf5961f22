"""Minesweeper by rule table, after Kaye's "Infinite versions of minesweeper are Turing complete" (2007)."""
