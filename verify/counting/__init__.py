"""The one counter, for truth tables and for the odds of positions."""
