grid: hex
variant: [liar, hidden]
board: |
  [x] 0 [y]
    -   -
ports: {x: in, y: out}
claim: y = ~x
