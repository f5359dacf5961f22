name: kaye-xor
title: XOR from AND and NOT
description: >
  Four NAND gates with no crossing: the middle one meets each input again, and the last joins the two results.
source:
  cite: "R. Kaye, Minesweeper is NP-complete, Mathematical Intelligencer 22(2), 2000, Figure 12"
  fidelity: reconstructed
  note: The parts are Kaye's; the layout is ours.
parts:
  middle, top, bottom, last: and.yaml
  split_u, split_v, split_m: splitter.yaml
  undo_u, undo_v, not_m, not_t, not_b, not_w: not.yaml
  phase: phase-changer.yaml
  end_u, end_v, end_m: sink.yaml
joins:
  - u -> split_u
  - v -> split_v
  - split_u.b -> undo_u -> middle.u      # a splitter inverts what goes straight on
  - split_v.b -> undo_v -> middle.v
  - middle -> not_m -> phase -> split_m
  - split_m.a -> top.v
  - split_m.c -> bottom.u
  - split_u.a -> ? -> right -> top.u
  - split_v.c -> ? -> left -> bottom.v
  - top -> not_t -> right -> last.u
  - bottom -> not_b -> left -> last.v
  - last -> not_w -> w
  - split_u.c -> end_u
  - split_v.a -> end_v
  - split_m.b -> end_m
ports: {u: in, v: in, w: out}
claim: w = u ^ v
wire: catalog:square/kaye/wire.yaml
bend: bend.yaml
require: [deducible]
