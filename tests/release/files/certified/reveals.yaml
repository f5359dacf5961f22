format: 1
name: lee-reveal
title: Lee's gadget that reveals x once s is known
description: The wire for x begins against the wire for s, and its first cell touches one s and one s'. Whichever of those
  is safe shows a number that depends on x.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 14
  fidelity: reconstructed
  note: 'From the paper: x and s are independent, and x can be revealed when s is known. Ours: the grid, and that s passes on as t. It is short enough to need no 5, and plugs into the improved wire.'
grid: hex
board: |
  .   1   1   1   1   1   1
    [s] s'  s   s'  s   s'  [t]
  .   1   2   *   x'  2   1
    .   .   1   2   x   1   .
  .   .   .   .   1   x'  1
    .   .   .   .   1   [x] .
wire: catalog:hex/lee/wire.yaml
ports: {s: in, t: out, x: out}
claim: t = s
require: [parsimonious, deducible]
reveals:
  x: [s]
