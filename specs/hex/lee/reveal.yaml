name: lee-reveal
title: Lee's gadget that reveals x once s is known
description: >
  The wire for x begins against the wire for s, and its first cell touches one s and one s'. Whichever of those is
  safe shows a number that depends on x.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 14"
  fidelity: reconstructed
  note: >
    From the paper: x and s are independent, and x can be revealed when s is known. Ours: the grid, and that s
    passes on as t. It is short enough to need no 5, and plugs into the improved wire.
grid: hex
board: |
  .   _n  _n  _n  _n  _n  _n
    [s] s'  s   s'  s   s'  [t]
  .   _n  _n  *   x'  _n  _n
    .   .   _n  _n  x   _n  .
  .   .   .   .   _n  x'  _n
    .   .   .   .   _n  [x] .
ports: {s: in, t: out, x: out}
claim: t = s
reveals: {x: s}
wire: catalog:hex/lee/wire.yaml
require: [parsimonious, deducible]
