import Blocks
import Induction
/-! The statements about consistency: `np-complete`, `counting`, `without-flags` and `with-total`. -/

theorem sumOver_congr {rows columns : Nat} {a b : Cell → Nat}
    (h : ∀ r < rows, ∀ c < columns, a ((r : Nat), (c : Nat)) = b ((r : Nat), (c : Nat))) : sumOver rows columns a = sumOver rows columns b :=
  congrArg List.sum <| List.map_congr_left fun r hr => congrArg List.sum <| List.map_congr_left fun c hc =>
    h r (List.mem_range.1 hr) c (List.mem_range.1 hc)

private def upTo (n : Nat) (term : Nat → Nat) : Nat := ((List.range n).map term).sum
private theorem upTo_succ (n term) : upTo (n + 1) term = upTo n term + term n := by simp [upTo, List.range_succ]
private theorem upTo_add (n a b) : upTo n (fun i => a i + b i) = upTo n a + upTo n b := by
  induction n with | zero => rfl | succ n before => simp only [upTo_succ, before]; omega
private theorem upTo_swap (m n) (term : Nat → Nat → Nat) : upTo m (fun i => upTo n (term i)) = upTo n fun j => upTo m (term · j) := by
  induction m with
  | zero => induction n with | zero => rfl | succ n before => rw [upTo_succ n, ← before]; rfl
  | succ m before => simp only [upTo_succ, upTo_add, before]
private theorem upTo_mul (m n term) : upTo (m * n) term = upTo m fun i => upTo n fun j => term (i * n + j) := by
  have more (a b) : upTo (a + b) term = upTo a term + upTo b fun j => term (a + j) := by
    induction b with | zero => rfl | succ b before => rw [← Nat.add_assoc, upTo_succ, upTo_succ, before, Nat.add_assoc]
  induction m with | zero => simp [upTo] | succ m before => rw [Nat.succ_mul, more, upTo_succ, before]

theorem sumOver_places (p : Pitch) (rows columns term) : sumOver (rows * p.rows) (columns * p.columns) term =
    sumOver rows columns fun at_ => sumOver p.rows p.columns fun c => term (plus (p.corner at_) c) := by
  have as (m n term) : sumOver m n term = upTo m fun r => upTo n fun c => term (r, c) := rfl
  simp only [as, upTo_mul, upTo_swap p.rows columns, plus, Pitch.corner, Int.natCast_add, Int.natCast_mul]

theorem fills_of {game : Game} {t : Table} (positive : 0 < t.height ∧ 0 < t.width)
    (shown : ∀ job c, t.block job (within t.height t.width c) ∈ game.kinds) : Fills game t := by
  intro f c
  have range (x : Int) (n : Int) (size : Nat) (h : 0 < size) : (0 ≤ x / size ↔ 0 ≤ x) ∧ (x / size < n ↔ x < n * size) :=
    ⟨Int.ediv_nonneg_iff_of_pos (by omega), Int.ediv_lt_iff_lt_mul (by omega)⟩
  have rows := range c.1 (f.clauses + 2) _ positive.1; have columns := range c.2 f.variables _ positive.2
  simp only [← rows.1, ← rows.2, ← columns.1, ← columns.2, Table.board, blockOf]
  generalize c.1 / t.height = i, c.2 / t.width = j
  split
  · cases e : f.job (i, j) with
    | some job => exact shown job c
    | none => simp only [Formula.job] at e; rw [if_neg (by omega)] at e; split at e <;> (try split at e) <;> cases e
  · rw [f.job_none (by omega)]

namespace Kit
open Frame
variable {k : Kit}

theorem Passes.board_block (h : k.Passes) (jobs b) {c} (own : k.pitch.holds c = true) :
    k.board (k.tilesOf jobs) (plus (k.pitch.corner b) c) = k.kind (k.block (jobs b)) c := by
  rw [in_tile, board_own (Pitch.holds_inner h.positive c), tilesOf_own (h.holds_place own), kind]

theorem Passes.kind_none (h : k.Passes) {c} (own : k.pitch.holds c = true) : k.kind (k.block none) c = .outside := by
  have := h.outside
  simp only [isOutsideAround, List.all_eq_true, Pitch.mem_cells, List.isEmpty_iff] at this
  simp [kind, Tile.kind, this _ (h.holds_place own), entryAt]

theorem Passes.table_board (h : k.Passes) (f) : k.table.board f = k.board (k.tilesOf f.job) := by
  funext c
  obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.blocked c
  simp only [Table.board, table, block_own own, h.board_block _ _ own]
  cases f.job b with | none => exact (h.kind_none own).symm | some _ => rfl

theorem Passes.shown (h : k.Passes) (job : Job) {c} (own : k.pitch.holds c = true) : k.kind (k.block job) c ∈ k.game.kinds ∧
    ((k.block job).opened.lookup c).getD (k.kind (k.block job) c) ∈ k.game.kinds := by
  have := h.kinds
  simp only [kindsPass, Bool.and_eq_true, List.all_eq_true, Pitch.mem_cells, Bool.or_eq_true, decide_eq_true_eq, List.contains_iff_mem] at this
  obtain ⟨places, opened⟩ := (this.2 _ (mem_every job)).resolve_left (by simp)
  obtain ⟨after, before⟩ := places _ (h.holds_place own)
  have plain : k.kind (k.block job) c ∈ k.game.kinds := this.1 _ (by
    simp only [Kit.tile, List.getD_eq_getElem?_getD, List.getElem?_eq_getElem before, Option.getD_some]
    exact List.mem_drop_iff_getElem.2 ⟨entryAt (k.block job).tiles 0 (k.cell.place c) - 1, by omega, by congr 1; omega⟩) _ (Pitch.holds_inner h.positive c)
  refine ⟨plain, ?_⟩
  cases e : (k.block job).opened.lookup c with | none => exact plain | some _ => exact opened _ (mem_of_lookup e)

theorem Passes.fills (h : k.Passes) : Fills k.game k.table :=
  fills_of h.blocked fun job c => (h.shown job (Pitch.holds_inner h.blocked c)).1
theorem Passes.fills_opened (h : k.Passes) : Fills k.game k.openedTable :=
  fills_of h.blocked fun job c => (h.shown job (Pitch.holds_inner h.blocked c)).2

theorem Passes.formula (h : k.Passes) (f : Formula) : Layout k (k.tilesOf f.job) := h.layout f.ports_joined

theorem Passes.signal (h : k.Passes) {f : Formula} {mines outer} (shows : Shows k f.job mines outer) {j} (hj : j < f.variables) :
    (outer (0, (j : Nat))).bottom = k.table.values mines j := by
  obtain ⟨rows, mem, same⟩ := shows (0, (j : Nat))
  refine h.signal_eq ((h.does _).sound _ mem).2.1 (h.does (some .source)).ports fun c own => ?_
  rw [← same _ own, rowsOf, tilesOf_own own, f.job_source hj]

/-- A solution of a formula's board is the wiring of a model. -/
theorem Passes.decode (h : k.Passes) {f : Formula} (full : f.NoEmptyClause) {mines values}
    (solves : Solves k.game (k.table.board f) mines) (same : ∀ j < f.variables, k.table.values mines j = values j) :
    f.Model values ∧ Shows k f.job mines (f.wires values) := by
  obtain ⟨outer, joined, allowed, shows⟩ := (h.formula f).toBlocks (h.table_board f ▸ solves)
  obtain ⟨model, e⟩ := f.of_allowed full joined allowed fun j hj => (h.signal shows hj).trans (same j hj)
  exact ⟨model, e ▸ shows⟩

theorem Passes.encode (h : k.Passes) {f : Formula} {values} (model : f.Model values) :
    ∃ mines, Solves k.game (k.table.board f) mines ∧ ∀ j < f.variables, k.table.values mines j = values j := by
  obtain ⟨mines, solves, shows⟩ := (h.formula f).ofBlocks (f.wires_joined values) (f.wires_allowed model)
  refine ⟨mines, h.table_board f ▸ solves, fun j hj => ?_⟩
  simp [← h.signal shows hj, Formula.wires, f.job_source hj, signals, ports]

theorem Passes.reduces (h : k.Passes) : Reduces k.game k.table :=
  fun _ full => ⟨fun _ solves => (h.decode full solves fun _ _ => rfl).1, fun _ => h.encode⟩

/-- With one solution for each row, the values at a block's ports decide all its cells. -/
theorem Passes.viewed (h : k.Passes) (one : k.isParsimonious = true) {f : Formula} {mines outer}
    (solves : Solves k.game (k.table.board f) mines) (shows : Shows k f.job mines outer) (b) :
    ∃ rows, (k.block (f.job b)).solutions.lookup (outer b) = some rows ∧ Agrees mines (k.pitch.corner b) (k.view (k.block (f.job b)) rows) ∧
      ∀ c, k.pitch.holds c = true → (k.view (k.block (f.job b)) rows c).isSome = true := by
  simp only [isParsimonious, Bool.and_eq_true, List.all_eq_true] at one
  obtain ⟨rows, mem, same⟩ := shows b
  have each {c} (own : k.pitch.holds c = true) : k.view (k.block (f.job b)) rows c = some (mines (plus (k.pitch.corner b) c)) := by
    have place := h.holds_place own
    obtain ⟨s, mem, agrees⟩ := (h.formula f).restrict (h.table_board f ▸ solves) (plus (k.place.corner b) (k.cell.place c))
    rw [same _ place, tilesOf_own place] at mem
    have tile := (h.does (f.job b)).mem _ place
    have fits := (h.sound tile mem).own _ (Pitch.holds_inner h.positive c)
    simp only [view, own, cond_true, Tile.solution, lookup_one (one.1 _ tile) mem, Option.getD_some]
    cases e : s.get (k.cell.inner c) with
    | none => simp [Kit.fits, e] at fits
    | some value => rw [in_tile, agrees _ _ e]
  refine ⟨rows, lookup_one (one.2 _ (mem_every _)) mem, fun c value known => ?_, fun c own => by simp [each own]⟩
  cases own : k.pitch.holds c with
  | false => simp [view, own] at known
  | true => simpa [each own] using known

theorem Passes.counts (h : k.Passes) (one : k.isParsimonious = true) : Counts k.game k.table := by
  intro f full mines values solves same
  funext c
  obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.blocked c
  obtain ⟨rows, listed, agrees, known⟩ := h.viewed one solves (h.decode full solves same).2 b
  simp only [Table.mines, table, block_own own]
  cases e : f.job b with
  | none =>
    have := (solves (plus (k.pitch.corner b) c)).known
    rw [h.table_board, h.board_block _ _ own, e, h.kind_none own] at this
    simpa using this
  | some job =>
    obtain ⟨value, found⟩ := Option.isSome_iff_exists.1 (known c own)
    rw [agrees _ _ found]
    simp only [Formula.wires, e] at listed found
    simp only [Option.any_some, listed, Option.getD_some, found]; simp

theorem Passes.needsNoFlags (h : k.Passes) (deducible : k.isDeducible = true) : NeedsNoFlags k.game k.table := by
  intro f mines
  rw [h.table_board]
  have l := h.formula f
  constructor
  · exact fun solves => l.solves fun p => l.complete (flags := false) solves p (List.all_eq_true.1 deducible _ (l.mem p))
  · exact Solves.unflagged

theorem Passes.hasTotal (h : k.Passes) (balanced : k.isBalanced = true) : HasTotal k.game k.table := by
  refine ⟨fun job => sumOver k.place.rows k.place.columns fun c => k.firstCount (k.tile (k.block job) c), fun f mines solves => ?_⟩
  have l := h.formula f
  simp only [table, pitch, ← Nat.mul_assoc, sumOver_places]
  refine sumOver_congr fun i _ j _ => sumOver_congr fun r _ c _ => ?_
  obtain ⟨s, mem, agrees⟩ := l.restrict (h.table_board f ▸ solves) (plus (k.place.corner (i, j)) (r, c))
  have same := List.all_eq_true.1 (List.all_eq_true.1 balanced _ (l.mem _)) _ mem
  rw [← tilesOf_own (Pitch.holds_iff.2 (by simp; omega)), ← eq_of_beq same]
  refine sumOver_congr fun r _ c _ => ?_
  have fits := (h.sound (l.mem _) mem).own (r, c) (Pitch.holds_iff.2 (by simp; omega))
  cases e : s.get (r, c) with
  | none => simp [Kit.fits, e] at fits
  | some value => simp [agrees _ _ e]

end Kit
