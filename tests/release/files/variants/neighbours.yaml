neighbours: [[0, 2], [0, -2], [1, 1]]
board: |
  [x] . 1 . [y]
ports: {x: in, y: out}
claim: y = ~x
