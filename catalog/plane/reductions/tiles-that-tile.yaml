title: Wang tiles that tile the plane
description: >
  The two tiles alternate along each row.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Theorem 7"
  fidelity: reconstructed
  note: >
    The construction is ours; docs/plane.md says how it departs from the paper's.
tiles:
  A: [white, red, white, blue]
  B: [white, blue, white, red]
expect: extends
