"""Limits on input, each far above real use. docs/limits.md lists them."""

FILE_BYTES = 64 * 2**20
CELLS = 16_000_000  # rows times columns: short rows are filled, so a small file can ask for a large board
PORTS = 4096
NEIGHBOURS = 48  # cells that a clue sees; a clue has at most two digits, even if mines count twice
REACH = 16  # rows or columns from a clue to a cell that it sees
YAML_DEPTH = 32
YAML_NODES = 1_000_000
BRACKET_DEPTH = 500
FORMULA_TOKENS = 2_000_000
PART_DEPTH = 32
COMPOSED_CELLS = 2_000_000  # drawn cells placed while one file is loaded; nested parts multiply
ROUTED_PARTS = 100  # in one file whose joins are routed; and as many crossings
ROUTED_PORTS = 32  # of one part, or of parts that joins with lengths hold together
REVEALERS = 8  # labels that must be known, in `reveals`; each of their values is tried
CLAUSES = 2_000_000  # to compile; and as many variables or gates
COMPILED_CELLS = 1_000_000_000
PICTURE_CELLS = 64_000_000
POSITION_CELLS = 64_000_000
SEPARATORS = 1_000_000  # in a position that is a table or an array; and as many characters in JSON's rows
LAYOUT_CELLS = 4_000_000
SYMBOLS = 1000
SYMBOL_CELLS = 400_000  # cells times the table's size, in a board, a window or a tile
COVERED = 1_500_000  # cells of a position
