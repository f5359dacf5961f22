board: |
  .   .  .  .  1  1  1  .  .  .  .  .
  .   1  1  1  2  *  2  1  1  1  1  1
  [x] 1  x' x  2  x' 3  x  x' 1  x  [y]
  .   1  1  1  2  *  2  1  1  1  1  1
  .   .  .  .  1  1  1  .  .  .  .  .
ports: {x: in, y: out}
claim: y = ~x
