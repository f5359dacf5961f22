- id: verify-gadgets
  name: verify-gadgets
  description: Prove the Minesweeper gadgets that a commit changes
  entry: verify-gadgets check --strict --
  language: python
  files: \.ya?ml$
  exclude: (^|/)\.
  require_serial: true
