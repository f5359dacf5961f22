name: stefan-or
title: Stefan's OR gate
description: >
  The central 6 sees u', v', r and a slack cell s, and the loop through a1 to a3 lets s be a mine only when r is
  true. The table is Lee's Table 3.
source:
  cite: "R. Kaye, Some Minesweeper Configurations, 2007; Figure 6 of S. Lee, arXiv:1602.00398"
  fidelity: transcribed
  table: "Lee's Table 3"
  note: "The grid is read from three public copies that agree; its solutions are Lee's Table 3."
grid: square
board: |
  .   .   .   .   .   .   [u] .   .   .   .   .   .   .   .   .
  .   .   .   .   .   1   1   1   .   .   .   .   .   .   .   .
  .   .   .   .   .   1   u'  1   .   .   .   .   .   .   .   .
  .   .   .   .   .   1   u   1   .   1   2   3   2   1   .   .
  .   .   .   .   1   2   3   2   1   1   *   *   *   1   .   .
  .   1   1   1   2   *   u'  *   2   2   3   r'  3   2   1   1
  [v] 1   v'  v   3   v'  6   r   r'  1   r   2   r   1   r'  [r]
  .   1   1   1   2   *   s   *   5   4   3   r'  2   2   1   1
  .   .   .   .   2   4   *   *   *   *   *   4   *   1   .   .
  .   .   .   .   2   *   s'  a1  a2  a3  r   *   3   1   .   .
  .   .   .   .   2   *   *   3   2   3   *   *   2   .   .   .
  .   .   .   .   1   2   2   1   .   1   2   2   1   .   .   .
ports: {u: in, v: in, r: out}
claim: r = u | v
wire: catalog:square/kaye/wire.yaml
require: [parsimonious]
table: |
  u v s a1 a2 a3 r
  T T T T  T  F  T
  T F F T  F  T  T
  F T F T  F  T  T
  F F F F  T  T  F
