board: |
  .   1 1  1
  [x] 1 x' [y]
  .   1 1  1
ports: {x: in, y: out}
claim: y = ~x
known_failures:
  claim: It is a wire.
