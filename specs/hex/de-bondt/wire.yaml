name: de-bondt-wire
title: de Bondt's hexagonal wire
description: >
  Each 1 sees two neighbouring cells of the row, so the mines alternate. Every clue is the same, so nothing on the
  wire shows which cells are x.
source:
  cite: "M. de Bondt, The computational complexity of Minesweeper, arXiv:1204.4659, as shown in Figure 7 of S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398"
  fidelity: reconstructed
  note: >
    From the paper: a row of alternating cells. Ours: the length and the ports.
grid: hex
board: |
  .   _n  _n  _n  _n
    [x] x'  x   x'  [y]
  .   _n  _n  _n  _n
ports: {x: in, y: out}
claim: y = x
require: [parsimonious, deducible]
wire: catalog:hex/de-bondt/wire.yaml
