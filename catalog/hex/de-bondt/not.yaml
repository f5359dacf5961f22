format: 1
name: de-bondt-not
title: de Bondt's hexagonal NOT gate
description: 'An odd length of the wire: the output falls on a cell that is opposite to the input.'
source:
  cite: M. de Bondt, The computational complexity of Minesweeper, arXiv:1204.4659, as shown in Figure 7 of S. Lee, A Short
    Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398
  fidelity: reconstructed
  note: 'From the paper: a row of alternating cells. Ours: the length and the ports.'
grid: hex
board: |
  .   1   1   1
    [x] x'  x   [y]
  .   1   1   1
wire: catalog:hex/de-bondt/wire.yaml
ports: {x: in, y: out}
claim: y = ~x
require: [parsimonious, deducible]
