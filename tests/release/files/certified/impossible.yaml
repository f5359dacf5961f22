symbols: [A, B]
rules:
  A: {B: 8}
  B: {A: 8}
board: |
  A
expect: impossible
