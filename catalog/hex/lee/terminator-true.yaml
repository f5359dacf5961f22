format: 1
name: lee-terminator-true
title: A terminator that forces Lee's wire true
description: The 1s around the last cell see nothing else, so it is a mine.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Section 3
  fidelity: reconstructed
  note: The paper's circuits need terminators, but its text describes none. The grid is ours.
grid: hex
board: |
  .   1   1   1
    [x] x'  x   1
  .   1   1   1
wire: catalog:hex/lee/wire.yaml
ports: {x: in}
claim: x
require: [parsimonious, deducible]
