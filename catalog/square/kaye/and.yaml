name: kaye-and
title: Kaye's AND gate
description: >
  The central 4 sees u', v', t and the slack cells s and r; the loops through a1 to a3 and b1 to b3 make both
  slack cells mines when t is true, and leave them free when it is false. The table is Lee's Table 2 with its last
  row corrected.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 13"
  fidelity: transcribed
  note: "The grid is read from Figure 5 of S. Lee, arXiv:1602.00398."
grid: square
board: |
  .   .   [u] .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
  .   1   1   1   .   .   1   2   2   1   .   1   1   1   .   1   1   1   .   .   .   .
  .   1   u'  1   .   .   2   *   *   3   2   3   *   2   1   2   *   3   2   1   .   .
  .   1   u   1   1   2   4   *   s   a1  a2  a3  t'  3   t   t'  3   *   *   2   .   .
  1   2   2   1   1   *   *   4   *   3   2   3   *   2   1   1   2   t   *   2   .   .
  2   *   u'  2   2   4   s'  3   1   1   0   1   1   1   0   0   1   2   2   1   .   .
  2   *   *   3   u   u'  s   2   1   1   1   1   1   1   1   1   1   t'  1   1   1   1
  2   4   5   *   4   *   4   t   t'  1   t   t'  1   t   t'  1   t   2   t   1   t'  [t]
  2   *   *   3   v   v'  r   2   1   1   1   1   1   1   1   1   1   t'  1   1   1   1
  2   *   v'  2   2   4   r'  3   1   1   0   1   1   1   0   0   1   2   2   1   .   .
  1   2   2   1   1   *   *   4   *   3   2   3   *   2   1   1   2   t   *   2   .   .
  .   1   v   1   1   2   4   *   r   b1  b2  b3  t'  3   t   t'  3   *   *   2   .   .
  .   1   v'  1   .   .   2   *   *   3   2   3   *   2   1   2   *   3   2   1   .   .
  .   1   1   1   .   .   1   2   2   1   .   1   1   1   .   1   1   1   .   .   .   .
  .   .   [v] .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
ports: {u: in, v: in, t: out}
claim: t = u & v
wire: catalog:square/kaye/wire.yaml
require: [deducible]
table: |
  u v s r a1 a2 a3 b1 b2 b3 t
  T T T T F  T  T  F  T  T  T
  T F T T T  F  T  T  F  T  F
  F T T T T  F  T  T  F  T  F
  F F T F T  F  T  T  T  F  F
  F F F T T  T  F  T  F  T  F
