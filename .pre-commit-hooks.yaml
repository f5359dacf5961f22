- id: verify-gadgets
  name: verify-gadgets
  description: Prove the Minesweeper gadgets and kits that a commit changes
  entry: verify-gadgets check --strict --
  language: python
  files: \.(ya?ml|kit|rule)$
  exclude: (^|/)\.
  require_serial: true
