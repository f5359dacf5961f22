parts:
  gate: catalog:square/kaye/and.yaml
joins:
  - u -> gate.u
  - v -> gate.v
  - gate -> t
ports: {u: in, v: in, t: out}
claim: t = u & v
require: [parsimonious]
