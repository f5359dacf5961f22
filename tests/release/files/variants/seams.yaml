variant: orthogonal
board: |
  [x] 1 x' 1 [y]
ports: {x: in, y: out}
claim: y = x
seams: [x]
