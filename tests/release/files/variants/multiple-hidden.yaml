variant: [multiple, hidden]
board: |
  .   - - -
  [x] 2 [y] .
  .   - - -
ports: {x: in, y: out}
claim: y = ~x
