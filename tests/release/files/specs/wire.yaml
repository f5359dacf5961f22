board: |
  .   _ _ _
  [x] _ _ [y]
  .   _ _ _
ports: {x: in, y: out}
claim: y = x
