title: Lemma 6 holds for 3 x 4
description: >
  Wherever a stands, its four neighbours in the pattern lie on its diagonals, with opposite ones opposite. The
  table treats all symbols alike, so the same holds for each.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Lemma 6 and the question after it"
  fidelity: reconstructed
pattern: |
  a b c d
  e f g h
  i j k l
board: |
  ? ? ?
  ? a ?
  ? ? ?
unlike: |
  i ? b
  ? a ?
  d ? e
expect: impossible
