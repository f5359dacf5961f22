"""`compile`: from a formula, and a kit that is proved, to a board in a file."""
