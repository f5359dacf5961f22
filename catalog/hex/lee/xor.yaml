name: lee-xor
title: XOR from Lee's hexagonal gates
description: >
  Both inputs are split, and the inner branches cross, to feed an OR and an AND gate; the result is the first and not
  the second. The parts lie at several of the grid's six angles.
source:
  cite: "The parts are reconstructed from S. Lee, arXiv:1602.00398, but for the crossing"
  fidelity: original
parts:
  cross: ../found/crossing.yaml
  split_u, split_v: splitter.yaml
  either: or.yaml
  both, last: and.yaml
  invert: not.yaml
  phase1: phase-changer.yaml
joins:
  - u -> split_u.x
  - v -> split_v.x
  - split_u.b -> left -> 10 -> right -> cross.v
  - cross.r -> left -> 10 -> either.v
  - split_u.a -> ? -> right -> right -> phase1 -> ? -> either.u
  - split_v.a -> right -> 10 -> right -> cross.u
  - cross.s -> both.u
  - split_v.b -> ? -> left -> ? -> both.v
  - either.r -> 30 -> right -> right -> last.u
  - both.r -> left -> ? -> right -> invert -> ? -> last.v
  - last.r -> w
ports: {u: in, v: in, w: out}
claim: w = u ^ v
wire: catalog:hex/lee/wire.yaml
bend: curve.yaml
require: [deducible]
