name: lee-terminator
title: A free terminator that feeds Lee's wire
description: >
  Three known mines cap the wire and leave x free, so it serves as a variable.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Section 3"
  fidelity: reconstructed
  note: >
    The paper's circuits need terminators, but its text describes none. The grid is ours.
grid: hex
board: |
  .   _n  _n  .
    _n  *   _n  .
  _n  *   x'  [x]
    _n  *   _n  .
  .   _n  _n  .
ports: {x: out}
claim: true
wire: catalog:hex/lee/wire.yaml
require: [parsimonious, deducible]
