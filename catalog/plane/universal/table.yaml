title: The fixed table forces its lattice
description: >
  This is the table for Kaye's Theorem 2, for which `compile` writes any Turing machine as a board. This file proves only
  the first step: the four pegs around one tile fix the other five of its block, and recur around the four tiles beside
  it. The files beside it check further pieces, and docs/undecidable.md joins them in prose.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Theorem 2"
  fidelity: reconstructed
  note: The table is ours. Kaye proved that one exists, and did not write his down.
symbols: [
  a, b, c, d, e, f, g, h, i, ., L-out, L-in, R-out, R-in, 0-out, 0-in, 1-out, 1-in, one, goL, goR-out, goR-in, flip,
  check, done-out, done-in, end-L, end-R, cross-LL, cross-LR, cross-RL, cross-RR, idle-L, idle-R, front-L, front-R,
  pass-L0, pass-L1, pass-R0, pass-R1, left-0, left-1, right-0, right-1, flip-0, flip-1, check-0, skip-0, skip-1
  ]
rules:
  # The pegs, which repeat as in Lemma 6.
  a: {a: 0, b: 1, c: 1, d: 1, e: 0, f: 0, g: 1, h: 0, i: 0}
  b: {a: 1, b: 0, c: 1, d: 0, e: 1, f: 0, g: 0, h: 1, i: 0}
  c: {a: 1, b: 1, c: 0, d: 0, e: 0, f: 1, g: 0, h: 0, i: 1}
  d: {a: 1, b: 0, c: 0, d: 0, e: 1, f: 1, g: 1, h: 0, i: 0}
  e: {a: 0, b: 1, c: 0, d: 1, e: 0, f: 1, g: 0, h: 1, i: 0}
  f: {a: 0, b: 0, c: 1, d: 1, e: 1, f: 0, g: 0, h: 0, i: 1}
  g: {a: 1, b: 0, c: 0, d: 1, e: 0, f: 0, g: 0, h: 1, i: 1}
  h: {a: 0, b: 1, c: 0, d: 0, e: 1, f: 0, g: 1, h: 0, i: 1}
  i: {a: 0, b: 0, c: 1, d: 0, e: 0, f: 1, g: 1, h: 1, i: 0}
  # The colours of edges. Pegs fix the place, and the same colour must face it. The blank `.` has no rule.
  L-out: {d: 1, h: 1, L-in: 1, .: 2}
  L-in: {b: 1, g: 1, L-out: 1, .: 2}
  R-out: {d: 1, h: 1, R-in: 1, .: 2}
  R-in: {b: 1, g: 1, R-out: 1, .: 2}
  0-out: {a: 0, e: 1, i: 0, 0-in: 1, .: 2}
  0-in: {a: 1, e: 0, i: 0, 0-out: 1, .: 2}
  1-out: {a: 0, e: 1, i: 0, 1-in: 1, .: 2}
  1-in: {a: 1, e: 0, i: 0, 1-out: 1, .: 2}
  one: {g: 1, h: 1, one: 1, .: 2}
  goL: {c: 1, f: 1, goL: 1, .: 2}
  goR-out: {b: 1, f: 1, goR-in: 1, .: 2}
  goR-in: {c: 1, d: 1, goR-out: 1, .: 2}
  flip: {c: 1, f: 1, flip: 1, .: 2}
  check: {c: 1, f: 1, check: 1, .: 2}
  done-out: {b: 1, f: 1, done-in: 1, .: 2}
  done-in: {c: 1, d: 1, done-out: 1, .: 2}
  # The tiles, each with its four colours.
  end-L: {a: 1, e: 1, .: 2, L-out: 1, 0-out: 1}
  end-R: {a: 1, e: 1, .: 2, R-out: 1, 1-out: 1}
  cross-LL: {a: 1, e: 1, L-in: 1, 0-in: 1, L-out: 1, 0-out: 1}
  cross-LR: {a: 1, e: 1, L-in: 1, 1-in: 1, L-out: 1, 1-out: 1}
  cross-RL: {a: 1, e: 1, R-in: 1, 0-in: 1, R-out: 1, 0-out: 1}
  cross-RR: {a: 1, e: 1, R-in: 1, 1-in: 1, R-out: 1, 1-out: 1}
  idle-L: {a: 1, e: 1, L-in: 1, 0-in: 1, .: 1, done-out: 1}
  idle-R: {a: 1, e: 1, R-in: 1, 1-in: 1, .: 1, done-out: 1}
  front-L: {a: 1, e: 1, L-in: 1, 0-in: 1, 0-out: 1, goL: 1}
  front-R: {a: 1, e: 1, R-in: 1, 1-in: 1, 0-out: 1, goR-out: 1}
  pass-L0: {a: 1, e: 1, 0-in: 1, goL: 2, 0-out: 1}
  pass-L1: {a: 1, e: 1, 1-in: 1, goL: 2, 1-out: 1}
  pass-R0: {a: 1, e: 1, 0-in: 1, goR-in: 1, 0-out: 1, goR-out: 1}
  pass-R1: {a: 1, e: 1, 1-in: 1, goR-in: 1, 1-out: 1, goR-out: 1}
  left-0: {a: 1, e: 1, 0-in: 1, goL: 1, .: 1, done-out: 1}
  left-1: {a: 1, e: 1, 1-in: 1, goL: 1, one: 1, done-out: 1}
  right-0: {a: 1, e: 1, .: 1, goR-in: 1, 0-out: 1, flip: 1}
  right-1: {a: 1, e: 1, one: 1, goR-in: 1, 0-out: 1, check: 1}
  flip-0: {a: 1, e: 1, .: 1, flip: 1, 1-out: 1, done-out: 1}
  flip-1: {a: 1, e: 1, one: 1, flip: 1, 0-out: 1, done-out: 1}
  check-0: {a: 1, e: 1, .: 2, check: 1, done-out: 1}
  skip-0: {a: 1, e: 1, .: 2, done-in: 1, done-out: 1}
  skip-1: {a: 1, e: 1, one: 2, done-in: 1, done-out: 1}
board: |
  ? ? ?  ?  ?  ? ? ?  ?  ?  ?  ? ?
  ? ? ?  ?  ?  ? ? ?  ?  ?  ?  ? ?
  ? ? ?  Nb ?  ? ? ?  ?  Eb ?  ? ?
  ? ? Na ?  Ne ? ? ?  Ea ?  Ee ? ?
  ? ? ?  Nd ?  ? ? Oc ?  Ed ?  ? ?
  ? ? ?  ?  ?  ? b ?  Of ?  ?  ? ?
  ? ? ?  ?  ?  a ? e  ?  Oi ?  ? ?
  ? ? ?  ?  ?  ? d ?  Oh ?  ?  ? ?
  ? ? ?  Wb ?  ? ? Og ?  Sb ?  ? ?
  ? ? Wa ?  We ? ? ?  Sa ?  Se ? ?
  ? ? ?  Wd ?  ? ? ?  ?  Sd ?  ? ?
  ? ? ?  ?  ?  ? ? ?  ?  ?  ?  ? ?
  ? ? ?  ?  ?  ? ? ?  ?  ?  ?  ? ?
cases: |
  Na Nb Nd Ne Wa Wb Wd We Sa Sb Sd Se Ea Eb Ed Ee Oc Of Og Oh Oi
  a  b  d  e  a  b  d  e  a  b  d  e  a  b  d  e  c  f  g  h  i
