name: lee-and
title: Lee's hexagonal AND gate
description: >
  The 4 beside u' and v' needs as many mines among r and s as there are true inputs. The loop through a1 to a6
  lets r be a mine only if s is, so r is true only when both inputs are.
source:
  cite: "S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 13 and Table 5"
  fidelity: reconstructed
  table: Lee's Table 5
  note: >
    From the paper: the labels, the table, the 4 that sees u', v', r, s and two mines, and the clue that sees a1 to
    a4, three of them mines. Ours: the grid, found by search around those two clues.
grid: hex
board: |
  .   [u] _n  .   .   .   .   .   .   .   .
    _n  u'  _n  .   _n  _n  _n  .   .   .   .
  .   _n  u   _n  _n  *   *   _n  .   .   .
    .   _n  u'  *   _n  s'  *   _n  .   .   .
  .   _n  *   _n  s   _n  _n  *   _n  _n  _n
    .   _n  v'  r   s'  a1  _n  a4  a5  a6  [r]
  .   _n  v   *   _n  ?   a2  a3  _n  _n  _n
    _n  v'  _n  _n  *   _n  a3  a3' *   _n  .
  .   [v] _n  .   _n  _n  *   _n  *   _n  .
    .   .   .   .   .   _n  _n  _n  _n  .   .
ports: {u: in, v: in, r: out}
claim: r = u & v
wire: catalog:hex/lee/wire.yaml
require: [deducible]
table: |
  u v s a1 a2 a3 a4 a5 a6 r
  T T T T  T  T  F  T  F  T
  T F T T  T  F  T  F  T  F
  T F T T  F  T  T  F  T  F
  F T T T  T  F  T  F  T  F
  F T T T  F  T  T  F  T  F
  F F F F  T  T  T  F  T  F
