title: Kaye's Example 1, as a chequerboard
description: >
  Every B has four Bs around it, here on its diagonals.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Example 1"
  fidelity: transcribed
symbols: [A, B]
rules:
  B: {B: 4}
board: |
  A B A B A B
  B A B A B A
  A B A B A B
  B A B A B A
  A B A B A B
  B A B A B A
expect: extends
