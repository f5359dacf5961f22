name: ctf-crossing
title: A wire crossing
description: >
  The central 6 sees two cells of each signal, which cancel, while a loop around the known mines carries one
  signal past the other.
source:
  cite: "Google CTF 2023, Mine the gap; first author unconfirmed"
  fidelity: transcribed
grid: square
board: |
  .   .   .   .   .   .   .   .   .   [u] .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   1   1   1   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   1   ?   1   .   .   .   .   .   .   .   .
  .   .   .   1   2   3   2   1   1   ?   1   .   1   2   3   2   1   .   .
  .   .   .   1   *   *   *   2   2   3   2   1   1   *   *   *   1   .   .
  .   1   1   3   5   ?   5   4   *   ?   *   2   2   3   ?   3   2   1   1
  [v] 1   ?   ?   *   *   *   ?   ?   6   ?   ?   1   ?   2   ?   1   ?   [r]
  .   1   1   3   4   ?   *   *   *   ?   *   2   1   1   ?   1   1   1   1
  .   .   .   1   *   4   ?   *   5   3   2   1   .   1   2   2   1   .   .
  .   .   .   1   2   *   5   *   4   ?   2   1   1   1   ?   *   2   .   .
  .   .   .   .   1   3   *   ?   ?   ?   ?   ?   2   ?   5   *   2   .   .
  .   .   .   .   .   2   *   3   2   2   2   1   2   *   *   2   1   .   .
  .   .   .   .   .   1   1   1   1   ?   1   .   1   2   2   1   .   .   .
  .   .   .   .   .   .   .   .   1   [s] 1   .   .   .   .   .   .   .   .
ports: {u: in, v: in, r: out, s: out}
claim: (r = v) & (s = u)
wire: catalog:square/kaye/wire.yaml
require: [parsimonious, silent]
