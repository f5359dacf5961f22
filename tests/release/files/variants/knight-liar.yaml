variant: [Liar, knight]
board: |
  [x] . . . [y]
  .   . 0 . .
ports: {x: in, y: out}
claim: y = ~x
