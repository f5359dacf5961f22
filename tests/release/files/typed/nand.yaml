parts:
  gate: catalog:square/kaye/and.yaml
  invert: catalog:square/kaye/not.yaml
joins:
  - u -> 6 -> right -> gate.u
  - v -> 6 -> left -> gate.v
  - gate -> invert -> w
wire: catalog:square/kaye/wire.yaml
bend: catalog:square/kaye/bend.yaml
ports: {u: in, v: in, w: out}
claim: w = ~(u & v)
