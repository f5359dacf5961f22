"""From a formula to a board: clauses, then a plan of rows and columns, then tiles. docs/compile.md has the method."""
