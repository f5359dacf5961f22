title: Kaye's Example 1, as a lattice
description: >
  Every B has four Bs around it, here along rows and columns three cells apart.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Example 1"
  fidelity: transcribed
symbols: [A, B]
rules:
  B: {B: 4}
board: |
  A B A A B A
  B B B B B B
  A B A A B A
  A B A A B A
  B B B B B B
  A B A A B A
expect: extends
