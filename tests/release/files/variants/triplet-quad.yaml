variant: [triplet, quad]
board: |
  [x] * [y]
  ?   ? ?
ports: {x: in, y: out}
claim: ~(x & y)
known_failures:
  sealed: It has no wall.
