frame: {size: 4x4, sides: {u: left, v: top, t: right}}
wire: catalog:square/kaye/wire.yaml
ports: {u: in, v: in, t: out}
claim: t = u & v
