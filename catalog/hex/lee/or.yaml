format: 1
name: lee-or
title: Lee's hexagonal OR gate
description: The 4 beside u' and v' needs as many mines among r and s as there are true inputs. The loop through a1 to
  a6 lets s be a mine only if r is, so r is true when either input is.
source:
  cite: S. Lee, A Short Note on Improved Logic Circuits in a Hexagonal Minesweeper, arXiv:1602.00398, Figure 12 and Table
    4
  fidelity: reconstructed
  table: Lee's Table 4
  note: 'From the paper: the labels, the table, the 4 that sees u'', v'', r, s and two mines, and the clue that sees a2
    to a5, three of them mines. Ours: the grid, found by search around those two clues.'
grid: hex
board: |
  .   .   .   1   1   1   1   .   .
    .   .   1   *   3   *   2   .   .
  .   [u] 2   3   a1  a2  *   2   .
    1   u'  *   s'  a3  5   *   1   .
  .   1   u   3   3   a4  a5  3   1
    .   2   u'  s   ?   ?   a6  *   1
  .   1   *   4   *   3   r   2   1
    .   2   v'  r   3   r'  2   .   .
  .   1   v   3   r'  r   r'  [r] .
    1   v'  2   *   2   1   1   .   .
  .   [v] 1   1   1   .   .   .   .
wire: catalog:hex/lee/wire.yaml
ports: {u: in, v: in, r: out}
claim: r = u | v
require: [deducible]
table: |
  u v s a1 a2 a3 a4 a5 a6 r
  T T T T F T T T F T
  T F F F T T F T F T
  T F F F T F T T F T
  F T F F T T F T F T
  F T F F T F T T F T
  F F F F T T T F T F
