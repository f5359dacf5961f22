name: triangle-or
title: OR on the triangular grid
description: Found by search, with the cells next to each port copied from the wire.
source: {cite: "verify-gadgets design, from specs/triangle/or.yaml", fidelity: original}
grid: triangle
board: |
  .  .  .  .  .  .  .  [u] .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  [v] .  .  .  .  .  .  .
  _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n _n
  _n _n *  _n u  u' u  u' u  u' u  _  _  _  _  _  _  _  _  _  v  v' v  v' v  v' v  _n *  _n _n
  _n _n _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _n _n
  _n _n _n _n _n _n _n _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _  _n _n _n _n _n _n _n
  .  .  .  .  .  .  _n _n _  _  _  _  _  _  t' _  t' _  _  _  _  _  _  _n _n .  .  .  .  .  .
  .  .  .  .  .  .  _n _n _n _n _n _n _n _n _n [t] _n _n _n _n _n _n _n _n _n .  .  .  .  .  .
ports: {u: in, v: in, t: out}
claim: t = u | v
wire: catalog:triangle/wire.yaml
require: [parsimonious, deducible]
