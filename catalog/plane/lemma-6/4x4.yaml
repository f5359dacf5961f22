title: Lemma 6 fails for 4 x 4
description: >
  The table of this pattern also allows another arrangement, in which the neighbours of a are not as in the
  pattern.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Lemma 6 and the question after it"
  fidelity: reconstructed
pattern: |
  a b c d
  e f g h
  i j k l
  m n o p
board: |
  ? ? ?
  ? a ?
  ? ? ?
unlike: |
  m ? b
  ? a ?
  d ? e
expect: extends
