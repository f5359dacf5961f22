import Checker
/-! The checker of boxed kits, whose tiles take several places and have thousands of cells. It is written to be compiled,
and reads each cell a few times for each solution of its tile. Nothing here is trusted. -/

def minus (a b : Cell) : Cell := (a.1 - b.1, a.2 - b.2)

/-- A matrix of numbers, and 0 beyond it. -/
abbrev Grid := Array (Array Nat)
def Grid.at (g : Grid) (c : Cell) : Nat := (g.getD c.1.toNat #[]).getD c.2.toNat 0
/-- Each row is one number, with so many bits for an entry, since Lean reads a long list slowly. -/
def grid (bits : Nat) (rows : List Nat) : Grid :=
  rows.toArray.map fun row => (Array.range (row.log2 / bits + 1)).map fun i => (row >>> (bits * i)) % 2 ^ bits
/-- Cells by their numbers, which leave room for 2 ^ 15 columns on each side of the origin. -/
def farCell (i : Nat) : Cell := (Int.subNatNat (i / 65536) 32768, Int.subNatNat (i % 65536) 32768)

structure Box where
  /-- Its size in places. -/
  span : Pitch
  palette : List Kind
  /-- Its own rectangle, by numbers in the palette. -/
  picture : Grid
  /-- Cells of its neighbours: each is drawn as it says, or is only known to be safe. -/
  beyond : List (Cell × Option Kind)
  /-- The places that have ports. -/
  ports : List (Cell × Sides)
  /-- Each as the covered cells that hold mines. -/
  solutions : List (List Cell)
  order : Order
  orderWithoutFlags : Order
def Box.kind (t : Box) (c : Cell) : Kind := t.palette.getD (t.picture.at c) .outside
def Box.portsAt (t : Box) (d : Cell) : Sides := (t.ports.lookup d).getD .none

/-- The number of a tile, and one of its places. -/
abbrev Piece := Nat × Cell

structure BoxedBlock where
  /-- The number of the piece in each place. -/
  pieces : Grid
  /-- The tiles that have ports, each with its top left place, and after those that feed it. -/
  wired : List (Nat × Cell)
  /-- Each way to give values to the ports of its tiles: those of its own, and the number of a solution for each place. -/
  solutions : List (Sides × Grid)

structure BoxedKit extends Frame where
  /-- The first is all outside cells, and fills the plane around a board. -/
  tiles : List Box
  pieces : List Piece
  block : Option Job → BoxedBlock

def Partial.with (p : Partial) (chosen : List (Cell × Bool)) : Partial := fun c =>
  match p c with | some value => some value | none => chosen.lookup c
/-- Every way to give these cells values, such that the conditions beside each may still hold, is accepted. -/
def explore (start : Partial) (accept : Partial → Bool) : List (Cell × List (Cell × List Count)) → List (Cell × Bool) → Bool
  | [], chosen => accept (start.with chosen)
  | (cell, conditions) :: rest, chosen => [false, true].all fun value =>
    let chosen := (cell, value) :: chosen
    !(conditions.all fun c => mayHold c.2 ((start.with chosen).around c.1)) || explore start accept rest chosen

/-- Whether a cell of this kind holds a mine in this solution. -/
def isMine (kind : Kind) (s : List Cell) (c : Cell) : Bool := match kind with | .covered => s.contains c | .mine => true | _ => false

namespace BoxedKit
variable (k : BoxedKit)

def tile (n : Nat) : Box := k.tiles.getD n ⟨⟨0, 0, 0, 0⟩, [], #[], [], [], [], [], []⟩
/-- The cell of its tile that a piece has where `c` lies in a place. -/
def cellOf (x : Piece) (c : Cell) : Cell := plus (k.cell.corner x.2) (k.cell.inner c)
def kindOf (x : Piece) (c : Cell) : Kind := (k.tile x.1).kind (k.cellOf x c)
def portsOf (x : Piece) : Sides := (k.tile x.1).portsAt x.2

/-! ## Tiles -/

def cells (t : Box) : List Cell := t.span.cells.flatMap fun d => k.cell.cells.map (plus (k.cell.corner d))
def expected (t : Box) : Expected := fun c => bif t.span.holds (k.cell.place c) then some (some (t.kind c)) else t.beyond.lookup c
/-- All that a solution says, of the tile's own cells and of those `beyond`. -/
def known (t : Box) (s : List Cell) : Partial := fun c => (k.expected t c).map fun kind => isMine (kind.getD .hidden) s c
/-- What is known before any search. -/
def given (t : Box) (flags : Bool) : Partial := fun c => (k.expected t c).bind fun kind =>
  match kind.getD .hidden with | .covered => none | .mine => bif flags then some true else none | _ => some false
/-- The values of the ports of one place. -/
def row (t : Box) (s : List Cell) (d : Cell) : Sides :=
  k.cell.read (t.portsAt d) ((k.known t s).around (k.cell.corner d) · == some true)

/-- The tile has no solution but those that it lists: with its known mines shown, or even with them covered. -/
def isComplete (t : Box) (flags : Bool) : Bool :=
  let order := bif flags then t.order else t.orderWithoutFlags
  let cells := (k.cells t ++ t.beyond.map (·.1)).filter fun c => (k.given t flags c).isNone
  explore (k.given t flags) (fun p => t.solutions.any fun s => cells.all fun c => p c == k.known t s c)
    (order.map fun s => (s.1, s.2.filterMap (k.game.condition (k.expected t)))) []

/-- What it lists are solutions, and give each port a value. -/
def isSound (t : Box) : Bool := t.solutions.all fun s =>
  ((k.cells t).all fun c =>
    (match t.kind c with | .clue n => mustHold ((k.game.rule c).shows n) ((k.known t s).around c) | _ => true) &&
    (t.kind c == .outside || (k.game.rule c).windows.all fun window => mustHold window.2 ((k.known t s).around c))) &&
  t.span.cells.all fun d => k.row t s d == k.cell.read (t.portsAt d) ((k.known t s).around (k.cell.corner d) · != some false)

/-- The place of a tile that is nearest to this one. -/
def nearest (span : Pitch) (q : Cell) : Cell := (max 0 (min q.1 (span.rows - 1)), max 0 (min q.2 (span.columns - 1)))
/-- Whatever piece may lie near it shows what it expects, and agrees with it on the covered cells that they share.
A piece may not lie there if their ports do not meet, or if their tiles would overlap. -/
def isFit (t : Box) : Bool := t.beyond.all fun (c, kind) =>
  let d := nearest t.span (k.cell.place c)
  let step := minus (k.cell.place c) d
  t.span.holds d && k.pieces.all fun x =>
    (match kind with
    | none => isSafe (k.kindOf x c)
    | some kind => k.kindOf x c == kind && (kind != .covered || t.solutions.all fun s => (k.tile x.1).solutions.all fun s' =>
        !(k.row t s d).meets step (k.row (k.tile x.1) s' x.2) || s.contains c == s'.contains (k.cellOf x c))) ||
    (k.tile x.1).span.holds (minus x.2 step) || !(t.portsAt d).meets step (k.portsOf x)

def tilePasses (t : Box) : Bool := k.isSound t && k.isComplete t true && k.isFit t

/-! ## Blocks -/

def piece (b : BoxedBlock) (p : Cell) : Piece := k.pieces.getD (b.pieces.at p) (0, 0, 0)
/-- The top left place of the tile that takes this one. -/
def anchor (b : BoxedBlock) (p : Cell) : Cell := minus p (k.piece b p).2
/-- All of tile n lies in the block, with its top left at `a`. -/
def lies (b : BoxedBlock) (n : Nat) (a : Cell) : Bool :=
  n < k.tiles.length && (k.tile n).span.cells.all fun d => k.place.holds (plus a d) && k.piece b (plus a d) == (n, d)
def choice (b : BoxedBlock) (numbers : Grid) (p : Cell) : List Cell := (k.tile (k.piece b p).1).solutions.getD (numbers.at p) []
def rows (b : BoxedBlock) (numbers : Grid) (p : Cell) : Sides := k.row (k.tile (k.piece b p).1) (k.choice b numbers p) (k.piece b p).2

/-- Every way to give these tiles solutions, whose ports agree with those `chosen`, has the rows of one that the block lists. -/
def wirings (b : BoxedBlock) : List (Nat × Cell) → List (Cell × Sides) → Bool
  | [], chosen => b.solutions.any fun s => chosen.all fun e => k.rows b s.2 e.1 == e.2
  | (n, a) :: rest, chosen =>
    let t := k.tile n
    (t.solutions.map fun s => t.span.cells.map fun d => (plus a d, k.row t s d)).eraseDups.all fun own =>
      (own.any fun e => [(0, -1), (-1, 0)].any fun step => (chosen.lookup (plus e.1 step)).any (!e.2.meets step ·)) ||
      wirings b rest (own ++ chosen)

def blockPasses (job : Option Job) : Bool :=
  let b := k.block job
  (k.place.cells.all fun p => b.pieces.at p < k.pieces.length && (k.tile (k.piece b p).1).span.holds (k.piece b p).2 &&
    k.lies b (k.piece b p).1 (k.anchor b p) && (k.portsOf (k.piece b p) == .none || b.wired.contains ((k.piece b p).1, k.anchor b p))) &&
  (b.wired.all fun w => k.lies b w.1 w.2) &&
  k.isFramed (fun p => k.portsOf (k.piece b p)) (ports job) &&
  (b.solutions.all fun s => allows job s.1 && k.isFramed (k.rows b s.2) s.1 && k.place.cells.all fun p =>
    s.2.at p < (k.tile (k.piece b p).1).solutions.length && s.2.at p == s.2.at (k.anchor b p)) &&
  (Sides.every.all fun row => !allows job row || b.solutions.any (·.1 == row)) &&
  k.wirings b b.wired []

/-- What lies around a board is outside it, and the other blocks show what the game may. -/
def kindsPass : Bool :=
  (k.place.cells.all fun p => (k.tile (k.piece (k.block none) p).1).palette.isEmpty) &&
  (k.pieces.all fun x => x.1 == 0 || k.cell.cells.all fun c => k.game.kinds.contains (k.kindOf x c)) &&
  Job.every.all fun job => job.isNone || k.place.cells.all fun p => (k.piece (k.block job) p).1 != 0

def passes : Bool := k.isRegular && k.kindsPass && k.tiles.all k.tilePasses && Job.every.all k.blockPasses

/-! ## The table -/

def kind (b : BoxedBlock) (c : Cell) : Kind := k.kindOf (k.piece b (k.cell.place c)) c
/-- The mines of a block, when its tiles have the solutions with these numbers. -/
def view (b : BoxedBlock) (numbers : Grid) (c : Cell) : Bool :=
  isMine (k.kind b c) (k.choice b numbers (k.cell.place c)) (k.cellOf (k.piece b (k.cell.place c)) c)
def table : Table where
  height := k.pitch.rows
  width := k.pitch.columns
  block job := k.kind (k.block job)
  signal := k.signal
  beneath job met value := k.view (k.block job) (((k.block job).solutions.lookup (signals job met value)).getD #[])

/-! ## What the further statements need -/

def isParsimonious : Bool :=
  (k.tiles.all fun t => t.solutions.all fun s => t.solutions.all fun s' => s == s' || t.span.cells.any fun d => k.row t s d != k.row t s' d) &&
  Job.every.all fun job => hasOneEach (k.block job).solutions

def isDeducible : Bool := k.tiles.all (k.isComplete · false)

def mineCount (b : BoxedBlock) (numbers : Grid) : Nat := sumOver k.pitch.rows k.pitch.columns fun c => if k.view b numbers c then 1 else 0
def firstCount (b : BoxedBlock) : Nat := (b.solutions.head?.map (k.mineCount b ·.2)).getD 0
def isBalanced : Bool := Job.every.all fun job =>
  let first := k.firstCount (k.block job)
  (k.block job).solutions.all fun s => k.mineCount (k.block job) s.2 == first

end BoxedKit
