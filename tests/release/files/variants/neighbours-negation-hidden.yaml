variant: [negation, hidden]
neighbours: [[0, -1], [0, 2], [0, -2]]
clues: [0]
board: |
  [x] 0 - [y]
ports: {x: in, y: out}
claim: y = x
