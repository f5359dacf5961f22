board: |
  .   1 1  1
  [x] 1 x' [y]
  .   1 1  1
ports: {x: in, y: out}
claim: y = x
table: |
  x y
  T T
known_failures:
  table: A row is left out.
