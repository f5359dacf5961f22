title: Wang tiles that cannot tile the plane
description: >
  The one tile does not fit beside itself.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Theorem 7"
  fidelity: reconstructed
  note: >
    The construction is ours; docs/plane.md says how it departs from the paper's.
tiles:
  A: [white, red, white, blue]
expect: impossible
