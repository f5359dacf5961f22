title: The ordinary game as a rule table
description: >
  Each number counts the mines around it, and a mine says nothing.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, the first table"
  fidelity: transcribed
  note: >
    The table is the paper's, and the board is ours.
symbols: [0, 1, 2, 3, 4, 5, 6, 7, 8, "*"]
rules:
  0: {"*": 0}
  1: {"*": 1}
  2: {"*": 2}
  3: {"*": 3}
  4: {"*": 4}
  5: {"*": 5}
  6: {"*": 6}
  7: {"*": 7}
  8: {"*": 8}
board: |
  1 ?
  ? 2
expect: extends
