title: A patch of the fixed table is one step of its computation
description: >
  Each case is a Wang tile. North and west are colours that the tiles on those sides hand to it, and south and east
  are those that it hands on. Along a row, 0 and 1 stand for the commands L and R.
source:
  cite: "R. Kaye, Infinite versions of minesweeper are Turing complete, 2007, Theorem 2"
  fidelity: reconstructed
  note: The table is ours. Kaye proved that one exists, and did not write his down.
rules: table.yaml
board: |
  ? b ?     f ?    g     ? b ?
  a ? e     ? i    ?     a ? e
  ? d north h ?    c     ? d ?
  f ? g     ? b    east  f ? g
  ? i ?     a tile e     ? i ?
  h ? c     ? d    south h ? c
  ? b west  f ?    g     ? b ?
  a ? e     ? i    ?     a ? e
  ? d ?     h ?    c     ? d ?
cases: |
  tile     north west     south east
  .        .     .        .     .
  end-L    .     .        L-out 0-out
  end-R    .     .        R-out 1-out
  cross-LL L-out 0-out    L-out 0-out
  cross-LR L-out 1-out    L-out 1-out
  cross-RL R-out 0-out    R-out 0-out
  cross-RR R-out 1-out    R-out 1-out
  idle-L   L-out 0-out    .     done-out
  idle-R   R-out 1-out    .     done-out
  front-L  L-out 0-out    0-out goL
  front-R  R-out 1-out    0-out goR-out
  pass-L0  0-out goL      0-out goL
  pass-L1  1-out goL      1-out goL
  pass-R0  0-out goR-out  0-out goR-out
  pass-R1  1-out goR-out  1-out goR-out
  left-0   0-out goL      .     done-out
  left-1   1-out goL      one   done-out
  right-0  .     goR-out  0-out flip
  right-1  one   goR-out  0-out check
  flip-0   .     flip     1-out done-out
  flip-1   one   flip     0-out done-out
  check-0  .     check    .     done-out
  skip-0   .     done-out .     done-out
  skip-1   one   done-out one   done-out
