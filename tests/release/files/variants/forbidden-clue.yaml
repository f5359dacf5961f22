clues: [0, 2]
board: |
  [x] 1 [y]
ports: {x: in, y: out}
claim: y = ~x
