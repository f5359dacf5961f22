format: 1
name: 3x3
title: Lemma 6 holds for 3 x 3
description: Wherever a stands, its four neighbours in the pattern lie on its diagonals, with opposite ones opposite.
  The table treats all symbols alike, so the same holds for each.
source:
  cite: R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Lemma 6 and the question after it
  fidelity: reconstructed
grid: square
board: |
  ? ? ?
  ? a ?
  ? ? ?
symbols: [., a, b, c, d, e, f, g, h, i]
rules:
  a: {a: 0, b: 1, c: 1, d: 1, e: 0, f: 0, g: 1, h: 0, i: 0}
  b: {a: 1, b: 0, c: 1, d: 0, e: 1, f: 0, g: 0, h: 1, i: 0}
  c: {a: 1, b: 1, c: 0, d: 0, e: 0, f: 1, g: 0, h: 0, i: 1}
  d: {a: 1, b: 0, c: 0, d: 0, e: 1, f: 1, g: 1, h: 0, i: 0}
  e: {a: 0, b: 1, c: 0, d: 1, e: 0, f: 1, g: 0, h: 1, i: 0}
  f: {a: 0, b: 0, c: 1, d: 1, e: 1, f: 0, g: 0, h: 0, i: 1}
  g: {a: 1, b: 0, c: 0, d: 1, e: 0, f: 0, g: 0, h: 1, i: 1}
  h: {a: 0, b: 1, c: 0, d: 0, e: 1, f: 0, g: 1, h: 0, i: 1}
  i: {a: 0, b: 0, c: 1, d: 0, e: 0, f: 1, g: 1, h: 1, i: 0}
unlike: |
  g ? b
  ? a ?
  c ? d
expect: impossible
