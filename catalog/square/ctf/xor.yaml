name: ctf-xor
title: An XOR gate
description: >
  The 6s add the two inputs to cells that can only move together, in twos, so what is left for the output is the
  parity of the sum.
source:
  cite: "Google CTF 2023, Mine the gap; first author unconfirmed"
  fidelity: transcribed
grid: square
board: |
  .   .   .   1   1   1   1   1   1   .   1   1   1   .   .
  .   1   1   2   *   3   3   *   2   1   2   *   2   1   1
  [u] 1   ?   ?   3   *   *   3   ?   ?   3   ?   3   ?   [w]
  .   1   1   1   2   ?   ?   2   1   1   2   *   2   1   1
  .   .   .   1   2   3   3   2   2   2   3   2   1   .   .
  .   1   1   3   *   ?   ?   *   3   *   *   2   1   .   .
  [v] 1   ?   ?   *   ?   6   ?   5   ?   6   *   2   .   .
  .   1   1   2   3   *   ?   *   3   *   ?   *   2   .   .
  .   .   .   .   2   3   5   3   3   2   ?   2   1   .   .
  .   .   .   .   1   *   ?   *   1   1   1   1   .   .   .
  .   .   .   .   2   3   4   2   2   2   ?   1   .   .   .
  .   .   .   .   2   *   ?   1   2   *   ?   2   1   .   .
  .   .   .   .   2   *   5   ?   4   ?   5   *   1   .   .
  .   .   .   .   1   2   *   *   3   *   *   2   1   .   .
  .   .   .   .   .   1   2   2   2   2   2   1   .   .   .
ports: {u: in, v: in, w: out}
claim: w = u ^ v
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, deducible]
