board: |
  .   .  .  .  _  _  _  .  .  .  .  .
  .   _  _  _  _  *  _  _  _  _  _  _
  [x] _  x' x  _  x' _  x  x' _  x  [y]
  .   _  _  _  _  *  _  _  _  _  _  _
  .   .  .  .  _  _  _  .  .  .  .  .
ports: {x: in, y: out}
claim: y = ~x
