name: kaye-crossover
title: A crossover from three splitters and three XOR gates
description: >
  The middle gate computes u ^ v; adding u to that gives v on u's side, and adding v gives u on v's side.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 11"
  fidelity: reconstructed
  note: The parts are Kaye's; the layout is ours.
parts:
  middle, top, bottom: xor.yaml
  split_u, split_v, split_m: splitter.yaml
  undo_u, undo_v: not.yaml
  end_u, end_v, end_m: sink.yaml
joins:
  - u -> split_u
  - v -> split_v
  - split_u.b -> undo_u -> 21 -> middle.u
  - split_v.b -> undo_v -> 21 -> middle.v
  - middle -> split_m
  - split_m.a -> top.v
  - split_m.c -> bottom.u
  - split_u.a -> ? -> right -> top.u
  - split_v.c -> ? -> left -> bottom.v
  - top -> r
  - bottom -> s
  - split_u.c -> end_u
  - split_v.a -> end_v
  - split_m.b -> end_m
ports: {u: in, v: in, r: out, s: out}
claim: [r = v, s = u]
wire: catalog:square/kaye/wire.yaml
bend: bend.yaml
require: [deducible]
