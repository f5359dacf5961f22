import Statement
/-! The checker of kits: finite tests that the kernel runs on the data of `Kit.lean`. Nothing here is trusted, since the
other files prove that whatever passes has the statements. -/

/-- What is known of some cells. -/
abbrev Partial := Cell → Option Bool

/-! The kernel is fast only with natural numbers, and with recursors that are called outright. So the inner loops are
written with those. -/
noncomputable section

/-- A count's negative weights add up to minus this. -/
def deficit (terms : List (Cell × Int)) : Nat := (terms.map fun term => (-term.2).toNat).sum
/-- The totals that a count can still have, as the bits of a number, each raised by the `deficit`. -/
def reachable (around : Partial) (terms : List (Cell × Int)) : Nat :=
  terms.rec 1 fun term _ rest => term.rec fun step weight =>
    let ifMine := Nat.shiftLeft rest weight.toNat; let ifSafe := Nat.shiftLeft rest (-weight).toNat
    (around step).rec (Nat.lor ifMine ifSafe) fun value => value.rec ifSafe ifMine
/-- The same for compiled code, which cannot call a recursor. -/
def reachableCompiled (around : Partial) : List (Cell × Int) → Nat
  | [] => 1
  | (step, weight) :: terms =>
    let rest := reachableCompiled around terms
    match around step with
    | none => rest <<< weight.toNat ||| rest <<< (-weight).toNat
    | some true => rest <<< weight.toNat
    | some false => rest <<< (-weight).toNat
@[csimp] theorem reachable_compiled : @reachable = @reachableCompiled := by
  funext around terms
  induction terms with
  | nil => rfl
  | cons term terms before =>
    obtain ⟨step, weight⟩ := term
    simp only [reachableCompiled, ← before]; simp only [reachable]
    rcases around step with _ | _ | _ <;> rfl
def Count.bits (count : Count) : Nat :=
  count.allowed.foldr (fun (n : Int) (set : Nat) => if 0 ≤ n + deficit count.terms then set ||| 2 ^ (n + deficit count.terms).toNat else set) 0
/-- The condition is not yet ruled out by what is known of the cells at each step from its centre. -/
def mayHold (condition : List Count) (around : Partial) : Bool :=
  condition.any fun count => Nat.ble 1 (Nat.land (reachable around count.terms) count.bits)
/-- The condition holds whatever the unknown cells are. -/
def mustHold (condition : List Count) (around : Partial) : Bool :=
  condition.any fun count => Nat.beq (Nat.lor (reachable around count.terms) count.bits) count.bits
def Partial.around (p : Partial) (centre : Cell) : Partial := fun step => p (plus centre step)

/-- Sets of cells near the origin as the bits of numbers, with which the kernel is fast. -/
def bit : Cell → Option Nat
  | (r, c) => match r + 32, c + 32 with
    | .ofNat r, .ofNat c => bif Nat.ble c 127 then some (Nat.add (Nat.mul r 128) c) else none
    | _, _ => none
def hasBit (set i : Nat) : Bool := Nat.beq (Nat.land (Nat.shiftRight set i) 1) 1
def withCell (set : Nat) (c : Cell) : Nat := match bit c with | some i => Nat.lor set (Nat.shiftLeft 1 i) | none => set
structure Known where
  mines : Nat
  safe : Nat
  deriving DecidableEq
def Known.at (k : Known) (i : Nat) : Option Bool :=
  (hasBit k.mines i).rec ((hasBit k.safe i).rec none (some false)) (some true)
def Known.get (k : Known) : Partial := fun c => (bit c).rec none k.at
/-- Half of the margin of `bit`, so that the halves for a centre and for a step add up. -/
def half (most : Nat) : Cell → Option Nat
  | (r, c) => match r + 16, c + 16 with
    | .ofNat r, .ofNat c => bif Nat.ble c most then some (Nat.add (Nat.mul r 128) c) else none
    | _, _ => none
def Known.around (k : Known) (centre : Cell) : Partial := fun step =>
  (half 95 centre).rec none fun i => (half 32 step).rec none fun j => k.at (Nat.add i j)
/-- `next n`, but the kernel works `n` out first, and so only once. -/
def forced (n : Nat) (next : Nat → Bool) : Bool := match n with | 0 => next 0 | n + 1 => next (Nat.succ n)

/-- Every way to give these cells values, such that the conditions beside each may still hold, is one of the solutions. -/
def search (solutions : List Known) : List (Cell × List (Cell × List Count)) → Known → Bool
  | [], k => solutions.contains k
  | (cell, conditions) :: rest, k =>
    let next (k : Known) := !(conditions.all fun c => mayHold c.2 (k.around c.1)) || search solutions rest k
    (forced (withCell k.mines cell) fun mines => next ⟨mines, k.safe⟩) && forced (withCell k.safe cell) fun safe => next ⟨k.mines, safe⟩

/-- Something about each side of a tile or a block: whether it has a port, or the value of that port. -/
structure Sides where
  left : Bool
  top : Bool
  right : Bool
  bottom : Bool
  deriving DecidableEq
def Sides.none : Sides := ⟨false, false, false, false⟩
def Sides.every : List Sides :=
  let both := [false, true]
  both.flatMap fun l => both.flatMap fun t => both.flatMap fun r => both.map fun b => ⟨l, t, r, b⟩
/-- Two neighbours agree on the side that they share, if they share one. -/
def Sides.meets (own : Sides) (step : Cell) (other : Sides) : Bool :=
  if step = (0, 1) then own.right == other.left else if step = (0, -1) then own.left == other.right
  else if step = (1, 0) then own.bottom == other.top else if step = (-1, 0) then own.top == other.bottom else true

/-- The size of a tile in cells or of a block in tiles, and the row and the column in which wires cross its sides. -/
structure Pitch where
  rows : Nat
  columns : Nat
  wireRow : Int
  wireColumn : Int
def Pitch.place (p : Pitch) (c : Cell) : Cell := blockOf p.rows p.columns c
def Pitch.inner (p : Pitch) (c : Cell) : Cell := within p.rows p.columns c
def Pitch.corner (p : Pitch) (place : Cell) : Cell := (place.1 * p.rows, place.2 * p.columns)
def Pitch.holds (p : Pitch) (c : Cell) : Bool := 0 ≤ c.1 && c.1 < p.rows && 0 ≤ c.2 && c.2 < p.columns
def Pitch.cells (p : Pitch) : List Cell :=
  (List.range p.rows).flatMap fun (r : Nat) => (List.range p.columns).map fun (c : Nat) => (Int.ofNat r, Int.ofNat c)
/-- The values of the ports, where these are the mines. -/
def Pitch.read (p : Pitch) (ports : Sides) (mines : Cell → Bool) : Sides :=
  ⟨ports.left && mines (p.wireRow, -1), ports.top && mines (-1, p.wireColumn),
   ports.right && mines (p.wireRow, p.columns - 1), ports.bottom && mines (p.rows - 1, p.wireColumn)⟩
def entryAt (matrix : List (List α)) (default : α) (c : Cell) : α := (matrix.getD c.1.toNat []).getD c.2.toNat default

/-- A cell by its number, as `bit` gives that. Lean reads these much faster than pairs of integers. -/
def cellAt (i : Nat) : Cell := (Int.subNatNat (i / 128) 32, Int.subNatNat (i % 128) 32)
/-- For a search: each open cell in turn, with the clues (`none`) and windows (by number) that are then worth a look. -/
abbrev Order := List (Cell × List (Cell × Option Nat))

structure Tile where
  /-- Its own rectangle. -/
  kinds : List (List Kind)
  covered : List Cell
  /-- Cells of its neighbours: each is drawn as it says, or is only known to be safe. -/
  beyond : List (Cell × Option Kind)
  ports : Sides
  /-- Each with the values of its ports. -/
  solutions : List (Sides × Known)
  order : Order
  orderWithoutFlags : Order
def Tile.kind (t : Tile) (c : Cell) : Kind := entryAt t.kinds .outside c
/-- The solution with these ports. -/
def Tile.solution (t : Tile) (row : Sides) : Known := (t.solutions.lookup row).getD ⟨0, 0⟩

structure Block where
  /-- The number of the tile in each place. -/
  tiles : List (List Nat)
  /-- Each way to give values to the ports of its tiles, with the values of its own. -/
  solutions : List (Sides × List (List Sides))
  /-- For `inference`: its certain cells, each opened or flagged. -/
  opened : List (Cell × Kind)

/-- The game, the size of a place in cells, and that of a block in places. -/
structure Frame where
  game : Game
  cell : Pitch
  place : Pitch

structure Kit extends Frame where
  /-- The first is all outside cells, and fills the plane around a board. -/
  tiles : List Tile
  block : Option Job → Block

def Job.every : List (Option Job) :=
  none :: some .source :: some .sink :: [false, true].flatMap fun earlier =>
    [none, some false, some true].flatMap fun says => [false, true].map fun later => some (.entry earlier says later)
def ports : Option Job → Sides
  | none => .none
  | some .source => ⟨false, false, false, true⟩
  | some .sink => ⟨false, true, false, false⟩
  | some (.entry earlier says later) => ⟨earlier && (says.isSome || later), true, (earlier || says.isSome) && later, true⟩
/-- The values of a block's ports, given whether its clause is met further left, and the value of its variable. -/
def signals (job : Option Job) (met value : Bool) : Sides :=
  let own := ports job
  let says := match job with | some (.entry _ says _) => says | _ => none
  ⟨own.left && met, own.top && value, own.right && (own.left && met || says == some value), own.bottom && value⟩
/-- What a block must do: pass those signals on, and at the last literal of a clause, require that it is met. -/
def allows (job : Option Job) (row : Sides) : Bool :=
  row == signals job row.left (row.top || row.bottom) &&
  match job with | some (.entry _ (some wanted) false) => row.left || wanted == row.top | _ => true

def isSafe : Kind → Bool | .covered | .mine => false | _ => true
def hasOneEach [DecidableEq α] (solutions : List (Sides × α)) : Bool := solutions.all fun s => solutions.lookup s.1 == some s.2

/-- What a tile takes the board to show at a cell. `some none` is a cell that is safe, and perhaps outside. -/
abbrev Expected := Cell → Option (Option Kind)
def Expected.isDrawn (expected : Expected) (c : Cell) : Bool := match expected c with | some (some kind) => kind != .outside | _ => false
def Game.condition (game : Game) (expected : Expected) : Cell × Option Nat → Option (Cell × List Count)
  | (c, none) => match expected c with
    | some (some (.clue n)) => some (c, (game.rule c).shows n)
    | _ => none
  | (c, some number) => match (game.rule c).windows[number]? with
    | some window => bif expected.isDrawn c && window.1.all fun step => expected.isDrawn (plus c step) then some (c, window.2) else none
    | none => none

namespace Frame
variable (k : Frame)

/-- The sizes are not 0, and a shift by one place keeps the rule. -/
def isRegular : Bool :=
  0 < k.cell.rows && 0 < k.cell.columns && k.place.holds (k.place.wireRow, k.place.wireColumn) &&
  k.game.stripes.1 * k.cell.rows % 2 == 0 && k.game.stripes.2 * k.cell.columns % 2 == 0
structure Regular : Prop where
  regular : k.isRegular = true

/-- Inner neighbours agree, and the rim has just the block's own ports. -/
def isFramed (inner : Cell → Sides) (outer : Sides) : Bool :=
  k.place.cells.all fun c =>
    (c.2 != 0 || (inner c).left == (c.1 == k.place.wireRow && outer.left)) &&
    (c.1 != 0 || (inner c).top == (c.2 == k.place.wireColumn && outer.top)) &&
    (inner c).right == (if c.2 = k.place.columns - 1 then c.1 == k.place.wireRow && outer.right else (inner (plus c (0, 1))).left) &&
    (inner c).bottom == (if c.1 = k.place.rows - 1 then c.2 == k.place.wireColumn && outer.bottom else (inner (plus c (1, 0))).top)

/-- The size of a block in cells. -/
def pitch : Pitch := ⟨k.place.rows * k.cell.rows, k.place.columns * k.cell.columns, 0, 0⟩
def signal : Cell := plus (k.cell.corner (k.place.rows - 1, k.place.wireColumn)) (k.cell.rows - 1, k.cell.wireColumn)

end Frame

namespace Kit
variable (k : Kit)

def tile (b : Block) (place : Cell) : Tile := k.tiles.getD (entryAt b.tiles 0 place) ⟨[], [], [], .none, [], [], []⟩

/-! ## Tiles -/

def expected (t : Tile) : Expected := fun c => bif k.cell.holds c then some (some (t.kind c)) else t.beyond.lookup c
/-- The cells that it takes to be of such kinds, as a set. One that is only known to be safe counts as hidden. -/
def cellsWith (t : Tile) (test : Kind → Bool) : Nat :=
  (k.cell.cells.filter (fun c => test (t.kind c)) ++ (t.beyond.filter fun b => test (b.2.getD .hidden)).map (·.1)).foldl withCell 0
/-- The tile has no solution but those that it lists: with its known mines shown, or even with them covered. -/
def isComplete (t : Tile) (flags : Bool) : Bool :=
  let order := bif flags then t.order else t.orderWithoutFlags
  forced (bif flags then k.cellsWith t (· == .mine) else 0) fun mines => forced (k.cellsWith t isSafe) fun safe =>
    search (t.solutions.map (·.2)) (order.map fun s => (s.1, s.2.filterMap (k.game.condition (k.expected t)))) ⟨mines, safe⟩

def fits (kind : Kind) (value : Option Bool) : Bool := if kind = .covered then value.isSome else value == some (kind == .mine)
/-- What it lists are solutions, and speak of no cell but its own and those `beyond`. -/
def isSound (t : Tile) : Bool :=
  (k.cell.cells.all fun c =>
    (t.kind c != .covered || t.covered.contains c) && t.solutions.all fun s =>
      fits (t.kind c) (s.2.get c) &&
      (match t.kind c with | .clue n => mustHold ((k.game.rule c).shows n) (s.2.around c) | _ => true) &&
      (t.kind c == .outside || (k.game.rule c).windows.all fun window => mustHold window.2 (s.2.around c))) &&
  t.solutions.all fun s =>
    Nat.lor s.2.mines s.2.safe == (k.cell.cells ++ t.beyond.map (·.1)).foldl withCell 0 &&
    (t.beyond.all fun b => fits (b.2.getD .hidden) (s.2.get b.1)) &&
    s.1 == k.cell.read t.ports (s.2.get · == some true) && s.1 == k.cell.read t.ports (s.2.get · != some false)

/-- Every tile has a safe cell there, so there is no need to ask which may lie near. -/
def isAlwaysSafe (c : Cell) : Bool := k.tiles.all fun other => isSafe (other.kind (k.cell.inner c))
/-- Whatever tile may lie near it shows what it expects, and agrees with it on the covered cells that they share. -/
def isFit (t : Tile) : Bool :=
  t.beyond.all fun (c, kind) => kind.isNone && k.isAlwaysSafe c || k.tiles.all fun other =>
    let there := other.kind (k.cell.inner c)
    (match kind with
    | none => isSafe there
    | some kind => there == kind && (kind != .covered || t.solutions.all fun s => other.solutions.all fun s' =>
        !s.1.meets (k.cell.place c) s'.1 || s.2.get c == s'.2.get (k.cell.inner c))) ||
    !t.ports.meets (k.cell.place c) other.ports

def tilePasses (t : Tile) : Bool := k.isSound t && k.isComplete t true && k.isFit t

/-! ## Blocks -/

/-- Every way to give these places rows of their tiles, which agree with those `chosen`, is one that the block lists. -/
def wirings (b : Block) : List Cell → List (Cell × Sides) → Bool
  | [], chosen => b.solutions.any fun s => chosen.all fun e => entryAt s.2 .none e.1 == e.2
  | c :: rest, chosen => (k.tile b c).solutions.map (·.1) |>.eraseDups.all fun row =>
    let clashes (step : Cell) := (chosen.take k.place.columns |>.lookup (plus c step)).any (!row.meets step ·)
    clashes (0, -1) || clashes (-1, 0) || wirings b rest ((c, row) :: chosen)

def blockPasses (job : Option Job) : Bool :=
  let b := k.block job
  (k.place.cells.all fun c => entryAt b.tiles 0 c < k.tiles.length) &&
  k.isFramed (fun c => (k.tile b c).ports) (ports job) &&
  (b.solutions.all fun s => allows job s.1 && k.isFramed (entryAt s.2 .none) s.1 &&
    k.place.cells.all fun c => (k.tile b c).solutions.any (·.1 == entryAt s.2 .none c)) &&
  (Sides.every.all fun row => !allows job row || b.solutions.any (·.1 == row)) &&
  k.wirings b k.place.cells []

def isOutsideAround : Bool := k.place.cells.all fun c => (k.tile (k.block none) c).kinds.isEmpty

/-- Only the block around a board has the first tile, and the others show what the game may. -/
def kindsPass : Bool :=
  ((k.tiles.drop 1).all fun t => k.cell.cells.all fun c => k.game.kinds.contains (t.kind c)) &&
  Job.every.all fun job => job.isNone ||
    (k.place.cells.all fun c => 0 < entryAt (k.block job).tiles 0 c && entryAt (k.block job).tiles 0 c < k.tiles.length) &&
    (k.block job).opened.all fun e => k.game.kinds.contains e.2

structure Passes : Prop extends k.Regular where
  kinds : k.kindsPass = true
  outside : k.isOutsideAround = true
  tiles : k.tiles.all k.tilePasses = true
  blocks : Job.every.all k.blockPasses = true

/-! ## The table -/

def kind (b : Block) (c : Cell) : Kind := (k.tile b (k.cell.place c)).kind (k.cell.inner c)
/-- The cells of a block, when its tiles have these rows. -/
def view (b : Block) (rows : List (List Sides)) : Partial := fun c =>
  bif k.pitch.holds c then ((k.tile b (k.cell.place c)).solution (entryAt rows .none (k.cell.place c))).get (k.cell.inner c) else none
def table : Table where
  height := k.pitch.rows
  width := k.pitch.columns
  block job := k.kind (k.block job)
  signal := k.signal
  beneath job met value c :=
    k.view (k.block job) (((k.block job).solutions.lookup (signals job met value)).getD []) c == some true
def openedTable : Table := { k.table with block := fun job c => ((k.block job).opened.lookup c).getD (k.kind (k.block job) c) }

/-! ## What the further statements need -/

def isParsimonious : Bool := k.tiles.all (hasOneEach ·.solutions) && Job.every.all fun job => hasOneEach (k.block job).solutions

def isDeducible : Bool := k.tiles.all (k.isComplete · false)

def mineCount (s : Known) : Nat := sumOver k.cell.rows k.cell.columns fun c => if s.get c == some true then 1 else 0
def firstCount (t : Tile) : Nat := (t.solutions.head?.map (k.mineCount ·.2)).getD 0
def isBalanced : Bool := k.tiles.all fun t => t.solutions.all fun s => k.mineCount s.2 == k.firstCount t

def mustShow (c : Cell) (n : Nat) (p : Partial) : Bool :=
  mustHold ((k.game.rule c).shows n) (p.around c) && (List.range n).all fun m => !mayHold ((k.game.rule c).shows m) (p.around c)
/-- A covered cell shows one number whenever it is safe: in its tile alone, or with any tile that is joined on one side. -/
def isSilent (numbers : List Nat) : Bool :=
  k.tiles.all fun t => t.covered.all fun c =>
    let showsOne (cases : List Partial) :=
      numbers.any fun n => cases.all fun p => p c == some true || k.mustShow c n p
    showsOne (t.solutions.map (·.2.get)) || [(0, 1), (1, 0), (0, -1), (-1, 0)].any fun step => k.tiles.all fun other =>
      !t.ports.meets step other.ports || showsOne (t.solutions.flatMap fun s =>
        (other.solutions.filter (s.1.meets step ·.1)).map fun s' d =>
          (s.2.get d).or (s'.2.get (plus (k.cell.corner (-step.1, -step.2)) d)))
/-- The source's signal is a covered cell, and stays one. -/
def showsSignal : Bool :=
  k.pitch.holds k.signal && k.kind (k.block (some .source)) k.signal == .covered && ((k.block (some .source)).opened.lookup k.signal).isNone

def isOnlyLiteral : Option Job → Bool | some (.entry false (some _) false) => true | _ => false
/-- What is opened is right in each solution of its block, and no other covered cell is certain there.
The block for a clause of one literal is not used. -/
def isUncertain : Bool := Job.every.all fun job =>
  let b := k.block job
  (b.opened.all fun (c, kind) => k.kind b c == .covered && b.solutions.all fun s =>
    match kind with
    | .mine => k.view b s.2 c == some true
    | .clue n => k.view b s.2 c == some false && mustHold ((k.game.rule c).shows n) ((k.view b s.2).around c)
    | _ => false) &&
  (isOnlyLiteral job || k.place.cells.all fun place =>
    let t := k.tile b place
    let solutions := b.solutions.map fun s => t.solution (entryAt s.2 .none place)
    t.covered.all fun c =>
      ([false, true].all fun value => solutions.any (·.get c == some value)) || (b.opened.lookup (plus (k.cell.corner place) c)).isSome)

end Kit
end
