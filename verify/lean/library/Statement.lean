/-! What is claimed. Read this file, and the rule of the game in `Game.lean`; Lean's kernel checks all the rest.

`A → B` is a function from A to B, or else "A implies B". `f x y` applies f. `∀`, `∃`, `∧`, `∨`, `¬` and `↔` mean what they
do in print. Two facts are cited and not proved: that satisfiability is NP-complete, and that a lookup in a finite table
takes polynomial time. -/

/-! ## The game -/

/-- A row and a column; or a step, so many rows down and columns right. -/
abbrev Cell := Int × Int
def plus (a b : Cell) : Cell := (a.1 + b.1, a.2 + b.2)

/-- What a board shows in a cell. `mine` is a known mine, and `hidden` is safe but shows no number. -/
inductive Kind | outside | covered | mine | hidden | clue (number : Nat) deriving DecidableEq
abbrev Board := Cell → Kind
/-- Which cells hold a mine. -/
abbrev Mines := Cell → Bool

/-- Some steps, each with a weight, and the totals that the weights of the mines there may have. -/
structure Count where
  terms : List (Cell × Int)
  allowed : List Int
def total (mines : Mines) (centre : Cell) : List (Cell × Int) → Int
  | [] => 0
  | (step, weight) :: rest => (if mines (plus centre step) then weight else 0) + total mines centre rest
/-- A condition is a list of counts. It holds around a cell if one of them has an allowed total. -/
def Holds (condition : List Count) (mines : Mines) (centre : Cell) : Prop :=
  ∃ count ∈ condition, total mines centre count.terms ∈ count.allowed

/-- The rule at one cell: when it may show each number, and its windows.
A window's condition must hold if the cell, and those at the window's steps, are on the board. -/
structure Rule where
  shows : Nat → List Count
  windows : List (List Cell × List Count)
/-- The cell (r, c) follows the rule `even` or `odd`, as `stripes.1 * r + stripes.2 * c` is. -/
structure Game where
  /-- What a board of this game may show. -/
  kinds : List Kind
  stripes : Cell
  even : Rule
  odd : Rule
def Game.rule (game : Game) (c : Cell) : Rule :=
  if (game.stripes.1 * c.1 + game.stripes.2 * c.2) % 2 = 0 then game.even else game.odd

/-- The mines agree with what the board shows at this cell, and with the windows around it. -/
structure SolvesAt (game : Game) (board : Board) (mines : Mines) (c : Cell) : Prop where
  known : board c ≠ .covered → (mines c = true ↔ board c = .mine)
  clue : ∀ n, board c = .clue n → Holds ((game.rule c).shows n) mines c
  windows : board c ≠ .outside → ∀ window ∈ (game.rule c).windows,
    (∀ step ∈ window.1, board (plus c step) ≠ .outside) → Holds window.2 mines c
def Solves (game : Game) (board : Board) (mines : Mines) : Prop := ∀ c, SolvesAt game board mines c

/-! ## The reduction -/

/-- A formula in conjunctive normal form. `says i j` is `some v` if clause i is met when variable j has the value v,
and `none` if it does not name that variable. Both count from 0. -/
structure Formula where
  variables : Nat
  clauses : Nat
  says : Nat → Nat → Option Bool
/-- Clause i is met by one of the first j variables. -/
def Formula.met (f : Formula) (values : Nat → Bool) (i j : Nat) : Bool := ∃ k < j, f.says i k = some (values k)
def Formula.Model (f : Formula) (values : Nat → Bool) : Prop := ∀ i < f.clauses, f.met values i f.variables = true
def Formula.NoEmptyClause (f : Formula) : Prop := ∀ i < f.clauses, ∃ j < f.variables, (f.says i j).isSome

/-- The 14 kinds of block. An entry knows what its clause says of its variable, and whether the clause names an earlier
variable and a later one. -/
inductive Job | source | sink | entry (earlier : Bool) (says : Option Bool) (later : Bool) deriving DecidableEq
/-- Variable j has column j of blocks: a source, then an entry for each clause, and then a sink. -/
def Formula.job (f : Formula) (at_ : Cell) : Option Job :=
  let i := (at_.1 - 1).toNat; let j := at_.2.toNat
  if at_.1 < 0 ∨ f.clauses + 1 < at_.1 ∨ at_.2 < 0 ∨ f.variables ≤ at_.2 then none
  else if at_.1 = 0 then some .source
  else if at_.1 = f.clauses + 1 then some .sink
  else some (.entry (∃ k < j, (f.says i k).isSome) (f.says i j) (∃ k < f.variables, j < k ∧ (f.says i k).isSome))

/-- The finite table: for each job, a block of `height` by `width` cells. Only those cells are ever looked up. -/
structure Table where
  height : Nat
  width : Nat
  block : Job → Cell → Kind
  /-- The cell of a source that holds a mine when its variable is true. -/
  signal : Cell
  /-- The mines in a block, given whether its clause is met further left, and the value of its variable. -/
  beneath : Job → Bool → Bool → Cell → Bool
def blockOf (height width : Nat) (c : Cell) : Cell := (c.1 / height, c.2 / width)
def within (height width : Nat) (c : Cell) : Cell := (c.1 % height, c.2 % width)

/-- The board of a formula: each cell is looked up in the block of its job. -/
def Table.board (t : Table) (f : Formula) : Board := fun c =>
  match f.job (blockOf t.height t.width c) with
  | some job => t.block job (within t.height t.width c)
  | none => .outside
/-- The mines that stand for these values of the variables. -/
def Table.mines (t : Table) (f : Formula) (values : Nat → Bool) : Mines := fun c =>
  let (i, j) := blockOf t.height t.width c
  (f.job (i, j)).any fun job => t.beneath job (f.met values (i - 1).toNat j.toNat) (values j.toNat) (within t.height t.width c)
/-- The values that these mines give to the variables. -/
def Table.values (t : Table) (mines : Mines) (j : Nat) : Bool := mines (plus (0, j * t.width) t.signal)

/-! ## The statements -/

/-- Part of each: the board fills a rectangle of (clauses + 2) by variables blocks with what the game may show. -/
def Fills (game : Game) (t : Table) : Prop := ∀ (f : Formula) (c : Cell),
  if 0 ≤ c.1 ∧ c.1 < (f.clauses + 2) * t.height ∧ 0 ≤ c.2 ∧ c.2 < f.variables * t.width
  then t.board f c ∈ game.kinds else t.board f c = .outside

/-- `np-complete`: each solution of the board gives a model of the formula, and each model is given by some solution. -/
def Reduces (game : Game) (t : Table) : Prop := ∀ f : Formula, f.NoEmptyClause →
  (∀ mines, Solves game (t.board f) mines → f.Model (t.values mines)) ∧
  (∀ values, f.Model values → ∃ mines, Solves game (t.board f) mines ∧ ∀ j < f.variables, t.values mines j = values j)

/-- `counting`: the values decide the solution, so that solutions and models match one to one. -/
def Counts (game : Game) (t : Table) : Prop := ∀ f : Formula, f.NoEmptyClause → ∀ mines values,
  Solves game (t.board f) mines → (∀ j < f.variables, t.values mines j = values j) → mines = t.mines f values

/-- `without-flags`: to cover every known mine changes no solution. -/
def unflagged (board : Board) : Board := fun c => if board c = .mine then .covered else board c
def NeedsNoFlags (game : Game) (t : Table) : Prop :=
  ∀ f mines, Solves game (unflagged (t.board f)) mines ↔ Solves game (t.board f) mines

/-- `with-total`: the number of mines in any solution is a sum, over the blocks, of a number for each job. -/
def sumOver (rows columns : Nat) (term : Cell → Nat) : Nat :=
  ((List.range rows).map fun (r : Nat) => ((List.range columns).map fun (c : Nat) => term (r, c)).sum).sum
def HasTotal (game : Game) (t : Table) : Prop := ∃ number : Option Job → Nat, ∀ f mines, Solves game (t.board f) mines →
  sumOver ((f.clauses + 2) * t.height) (f.variables * t.width) (fun c => if mines c then 1 else 0)
    = sumOver (f.clauses + 2) f.variables (fun at_ => number (f.job at_))

/-- The formula with a new last variable z, and "or not z" in each clause. -/
def Formula.orNotZ (f : Formula) : Formula :=
  ⟨f.variables + 1, f.clauses, fun i j => if j = f.variables then some false else f.says i j⟩
/-- `inference`: that formula's board has a solution, and has a certain covered cell just if the first has no model. -/
def HidesInference (game : Game) (t : Table) : Prop := ∀ f : Formula, f.NoEmptyClause →
  let board := t.board f.orNotZ
  (∃ mines, Solves game board mines) ∧
  ((∃ c value, board c = .covered ∧ ∀ mines, Solves game board mines → mines c = value) ↔ ¬ ∃ values, f.Model values)

/-- A player who sees `number` in each opened cell wins with no guess if deduction reaches every safe cell: that is, if they
all lie in each set of safe cells that has every cell which is certainly safe once that set is open. -/
def Wins (game : Game) (board : Board) (hidden : Mines) (number : Cell → Nat) : Prop := ∀ opened : Cell → Prop,
  (∀ c, opened c → board c = .covered ∧ hidden c = false) →
  (∀ c, board c = .covered → (∀ mines, Solves game board mines →
    (∀ d, opened d → mines d = false ∧ Holds ((game.rule d).shows (number d)) mines d) → mines c = false) → opened c) →
  ∀ c, board c = .covered → hidden c = false → opened c
/-- An opened cell shows the least number that fits, so the mines decide it. In most games no other number fits. -/
def Reveals (game : Game) (mines : Mines) (c : Cell) (n : Nat) : Prop :=
  Holds ((game.rule c).shows n) mines c ∧ ∀ m < n, ¬ Holds ((game.rule c).shows m) mines c
/-- The same as `orNotZ`, and a clause "x or z" for each old variable x. -/
def Formula.orAllTrue (f : Formula) : Formula :=
  ⟨f.variables + 1, f.clauses + f.variables, fun i j =>
    if i < f.clauses then f.orNotZ.says i j else if j = f.variables ∨ j + f.clauses = i then some true else none⟩
/-- `solvability`: hide the solution in which only z is false. The player wins just if the first formula has no model. -/
def HidesSolvability (game : Game) (t : Table) : Prop := ∀ f : Formula,
  let board := t.board f.orAllTrue; let hidden := t.mines f.orAllTrue (· < f.variables)
  Solves game board hidden ∧ ∃ number : Cell → Nat,
    (∀ c, board c = .covered → hidden c = false → Reveals game hidden c (number c)) ∧
    (Wins game board hidden number ↔ ¬ ∃ values, f.Model values)

/-! ## What `Theorem.lean` proves of the game, each from some finite table -/

def Claim.np_complete (game : Game) := ∃ t, Fills game t ∧ Reduces game t
def Claim.counting (game : Game) := ∃ t, Fills game t ∧ Reduces game t ∧ Counts game t
def Claim.without_flags (game : Game) := ∃ t, Fills game t ∧ Reduces game t ∧ NeedsNoFlags game t
def Claim.with_total (game : Game) := ∃ t, Fills game t ∧ Reduces game t ∧ HasTotal game t
def Claim.inference (game : Game) := ∃ t, Fills game t ∧ HidesInference game t
def Claim.solvability (game : Game) := ∃ t, Fills game t ∧ HidesSolvability game t
