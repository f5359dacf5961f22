format: 1
name: lee-and
title: Lee's hexagonal AND gate
description: The 4 beside u' and v' needs as many mines among r and s as there are true inputs. The loop through a1 to
  a6 lets r be a mine only if s is, so r is true only when both inputs are.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 13 and Table
    5
  fidelity: reconstructed
  table: Lee's Table 5
  note: 'From the paper: the labels, the table, the 4 that sees u'', v'', r, s and two mines, and the clue that sees a1
    to a4, three of them mines. Ours: the grid, found by search around those two clues.'
grid: hex
board: |
  .   [u] 1   .   .   .   .   .   .   .   .
    1   u'  1   .   1   2   1   .   .   .   .
  .   1   u   2   2   *   *   2   .   .   .
    .   2   u'  *   3   s'  *   2   .   .   .
  .   1   *   4   s   2   3   *   2   1   1
    .   2   v'  r   s'  a1  4   a4  a5  a6  [r]
  .   1   v   *   3   ?   a2  a3  3   2   1
    1   v'  2   2   *   4   a3  a3' *   1   .
  .   [v] 1   .   1   2   *   3   *   2   .
    .   .   .   .   .   1   1   1   1   .   .
wire: catalog:hex/lee/wire.yaml
ports: {u: in, v: in, r: out}
claim: r = u & v
require: [deducible]
table: |
  u v s a1 a2 a3 a4 a5 a6 r
  T T T T T T F T F T
  T F T T T F T F T F
  T F T T F T T F T F
  F T T T T F T F T F
  F T T T F T T F T F
  F F F F T T T F T F
