board: |
  .   _n _n _n
  [x] _n _n [y]
  .   _n _n _n
ports: {x: in, y: out}
claim: y = x
