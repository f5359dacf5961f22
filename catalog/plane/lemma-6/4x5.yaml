title: Lemma 6 holds for 4 x 5
description: >
  Wherever a stands, its four neighbours in the pattern lie on its diagonals, with opposite ones opposite. The
  table treats all symbols alike, so the same holds for each.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Lemma 6 and the question after it"
  fidelity: reconstructed
pattern: |
  a b c d e
  f g h i j
  k l m n o
  p q r s t
board: |
  ? ? ?
  ? a ?
  ? ? ?
unlike: |
  p ? b
  ? a ?
  e ? f
expect: impossible
