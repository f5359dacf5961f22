import BoxedTiles
import Hardness
/-! The blocks of a boxed kit, and its statements: `np-complete`, `counting`, `without-flags` and `with-total`. -/

namespace BoxedKit
open Frame
variable {k : BoxedKit}

/-- What `blockPasses` says. -/
structure Does (k : BoxedKit) (job : Option Job) (b : BoxedBlock) : Prop where
  places : ∀ p, k.place.holds p = true → b.pieces.at p < k.pieces.length ∧ (k.tile (k.piece b p).1).span.holds (k.piece b p).2 = true ∧
    k.lies b (k.piece b p).1 (k.anchor b p) = true ∧ (k.portsOf (k.piece b p) = .none ∨ ((k.piece b p).1, k.anchor b p) ∈ b.wired)
  wired : ∀ w ∈ b.wired, k.lies b w.1 w.2 = true
  ports : k.isFramed (fun p => k.portsOf (k.piece b p)) (ports job) = true
  sound : ∀ s ∈ b.solutions, allows job s.1 = true ∧ k.isFramed (k.rows b s.2) s.1 = true ∧ ∀ p, k.place.holds p = true →
    s.2.at p < (k.tile (k.piece b p).1).solutions.length ∧ s.2.at p = s.2.at (k.anchor b p)
  every : ∀ row, allows job row = true → ∃ numbers, (row, numbers) ∈ b.solutions
  complete : k.wirings b b.wired [] = true

theorem Passes.does (h : k.Passes) (job) : Does k job (k.block job) := by
  have := h.blocks job
  simp only [blockPasses, Bool.and_eq_true, List.all_eq_true, Pitch.mem_cells, decide_eq_true_eq, List.any_eq_true,
    beq_iff_eq, Bool.or_eq_true, List.contains_iff_mem, and_assoc] at this
  obtain ⟨places, wired, ports, sound, every, complete⟩ := this
  refine ⟨places, wired, ports, sound, fun row allowed => ?_, complete⟩
  obtain ⟨x, mem, e⟩ := (every row row.mem_every).resolve_left (by simp [allowed]); exact ⟨x.2, e ▸ mem⟩

theorem lies_iff {b n a} : k.lies b n a = true ↔ n < k.tiles.length ∧
    ∀ d, (k.tile n).span.holds d = true → k.place.holds (plus a d) = true ∧ k.piece b (plus a d) = (n, d) := by
  simp only [lies, Bool.and_eq_true, List.all_eq_true, Pitch.mem_cells, decide_eq_true_eq, beq_iff_eq]

namespace Does
variable {job : Option Job} {b : BoxedBlock} (does : Does k job b) {p : Cell} (own : k.place.holds p = true)
include does own

theorem mem : k.piece b p ∈ k.pieces := by simp [piece, (does.places p own).1]

theorem listed {s} (mem : s ∈ b.solutions) : k.choice b s.2 p ∈ (k.tile (k.piece b p).1).solutions := by
  simp [choice, ((does.sound s mem).2.2 p own).1]

/-- The places of one tile have one solution. -/
theorem sibling {s d} (mem : s ∈ b.solutions) (inside : (k.tile (k.piece b p).1).span.holds d = true) :
    k.place.holds (plus (k.anchor b p) d) = true ∧ k.piece b (plus (k.anchor b p) d) = ((k.piece b p).1, d) ∧
    k.choice b s.2 (plus (k.anchor b p) d) = k.choice b s.2 p := by
  obtain ⟨holds, e⟩ := (lies_iff.1 (does.places p own).2.2.1).2 d inside
  refine ⟨holds, e, ?_⟩
  rw [choice, ((does.sound s mem).2.2 _ holds).2, anchor.eq_1 k b (plus _ _), e, plus_minus, choice, ((does.sound s mem).2.2 _ own).2]

end Does

theorem wirings_spec {b : BoxedBlock} {rows : Cell → Sides} (meets : ∀ c step, (rows c).meets step (rows (plus c step)) = true) :
    ∀ wired chosen, k.wirings b wired chosen = true → (∀ e ∈ chosen, rows e.1 = e.2) →
    (∀ w ∈ wired, ∃ s ∈ (k.tile w.1).solutions, ∀ d, (k.tile w.1).span.holds d = true → rows (plus w.2 d) = k.row (k.tile w.1) s d) →
    ∃ s ∈ b.solutions, (∀ e ∈ chosen, k.rows b s.2 e.1 = e.2) ∧
      ∀ w ∈ wired, ∀ d, (k.tile w.1).span.holds d = true → rows (plus w.2 d) = k.rows b s.2 (plus w.2 d)
  | [], chosen, h, _, _ => by
    obtain ⟨s, mem, all⟩ := List.any_eq_true.1 h
    exact ⟨s, mem, fun e mem => by simpa using List.all_eq_true.1 all e mem, by simp⟩
  | (n, a) :: rest, chosen, h, right, listed => by
    obtain ⟨own, mem, same⟩ := listed _ (.head _)
    have h := List.all_eq_true.1 h _ (List.mem_eraseDups.2 (List.mem_map.2 ⟨_, mem, rfl⟩))
    have new : ∀ e ∈ (k.tile n).span.cells.map fun d => (plus a d, k.row (k.tile n) own d), rows e.1 = e.2 :=
      List.forall_mem_map.2 fun d mem => same d (Pitch.mem_cells.1 mem)
    rcases Bool.or_eq_true_iff.1 h with clash | h
    · obtain ⟨e, mem, clash⟩ := List.any_eq_true.1 clash
      obtain ⟨step, _, clash⟩ := List.any_eq_true.1 clash
      obtain ⟨row, found, clash⟩ := (Option.any_eq_true _ _).1 clash
      have : rows (plus e.1 step) = row := right _ (mem_of_lookup found)
      simp [← this, ← new e mem, meets] at clash
    obtain ⟨s, mem, kept, others⟩ := wirings_spec meets rest _ h (List.forall_mem_append.2 ⟨new, right⟩) fun w mem => listed w (.tail _ mem)
    obtain ⟨ours, kept⟩ := List.forall_mem_append.1 kept
    exact ⟨s, mem, kept, List.forall_mem_cons.2
      ⟨fun d inside => (same d inside).trans (List.forall_mem_map.1 ours d (Pitch.mem_cells.2 inside)).symm, others⟩⟩

/-- The pieces of blocks with these jobs. -/
def piecesOf (k : BoxedKit) (jobs : Cell → Option Job) (p : Cell) : Piece := k.piece (k.block (jobs (k.place.place p))) (k.place.inner p)

theorem piecesOf_own {jobs c} (h : k.place.holds c = true) (b) : k.piecesOf jobs (plus (k.place.corner b) c) = k.piece (k.block (jobs b)) c := by
  rw [piecesOf, Pitch.place_own h, Pitch.inner_plus, Pitch.inner_own h]

theorem minus_assoc (a b c : Cell) : minus (plus a b) c = plus a (minus b c) := by simp [plus, minus]; omega

theorem lies_in {jobs : Cell → Option Job} {b n a} (h : k.lies (k.block (jobs b)) n a = true) : Lies k (k.piecesOf jobs) n (plus (k.place.corner b) a) :=
  have ⟨mem, all⟩ := lies_iff.1 h
  ⟨tile_mem mem, fun d own => by rw [plus_assoc, piecesOf_own (all d own).1, (all d own).2]⟩

theorem Passes.formula (h : k.Passes) (f : Formula) : Layout k (k.piecesOf f.job) := by
  refine ⟨h, fun p => (h.does _).mem (Pitch.holds_inner h.placed p), fun p => ((h.does _).places _ (Pitch.holds_inner h.placed p)).2.1,
    fun p => ?_, (h.joined_iff (fun b => (h.does (f.job b)).ports) fun b c own => by rw [piecesOf_own own]).2 f.ports_joined⟩
  obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.placed p
  rw [piecesOf_own own, minus_assoc]
  exact lies_in ((h.does _).places c own).2.2.1

/-- The mines give each block a solution that it lists, with these values at its ports. -/
def Shows (k : BoxedKit) (jobs : Cell → Option Job) (mines : Mines) (outer : Cell → Sides) : Prop :=
  ∀ b, ∃ numbers, (outer b, numbers) ∈ (k.block (jobs b)).solutions ∧
    ∀ c, k.place.holds c = true → k.rowsOf (k.piecesOf jobs) mines (plus (k.place.corner b) c) = k.rows (k.block (jobs b)) numbers c

theorem Layout.toBlocks {jobs mines} (l : Layout k (k.piecesOf jobs)) (solves : Solves k.game (k.board (k.piecesOf jobs)) mines) :
    ∃ outer, Joined outer ∧ (∀ b, allows (jobs b) (outer b) = true) ∧ Shows k jobs mines outer := by
  have does (b) := l.passes.does (jobs b)
  have each (b) := wirings_spec (k := k) (rows := fun c => k.rowsOf (k.piecesOf jobs) mines (plus (k.place.corner b) c))
    (fun c step => by rw [← plus_assoc]; exact (l.rows_joined mines).meets _ _) _ _ (does b).complete (by simp)
    fun w mem => by
      have lies := lies_in ((does b).wired w mem)
      obtain ⟨s, own, agrees⟩ := l.restrict solves lies
      exact ⟨s, own, fun d inside => by rw [← plus_assoc]; exact l.row lies own agrees inside⟩
  obtain ⟨s, facts⟩ := Classical.axiomOfChoice each
  have sound (b) := (does b).sound _ (facts b).1
  have same (b c) (own : k.place.holds c = true) :
      k.rowsOf (k.piecesOf jobs) mines (plus (k.place.corner b) c) = k.rows (k.block (jobs b)) (s b).2 c := by
    obtain ⟨_, inside, _, none | wired⟩ := (does b).places c own
    · rw [rowsOf, piecesOf_own own, rows, BoxedKit.row, ← portsOf, none]; rfl
    · simpa only [anchor, minus_plus] using (facts b).2.2 _ wired _ inside
  exact ⟨fun b => (s b).1, (l.passes.joined_iff (fun b => (sound b).2.1) same).1 (l.rows_joined mines),
    fun b => (sound b).1, fun b => ⟨_, (facts b).1, same b⟩⟩

theorem Layout.ofBlocks {jobs outer} (l : Layout k (k.piecesOf jobs)) (joined : Joined outer)
    (allowed : ∀ b, allows (jobs b) (outer b) = true) :
    ∃ mines, Solves k.game (k.board (k.piecesOf jobs)) mines ∧ Shows k jobs mines outer := by
  have does (b) := l.passes.does (jobs b)
  obtain ⟨numbers, mem⟩ := Classical.axiomOfChoice fun b => (does b).every _ (allowed b)
  let chosen (p : Cell) := k.choice (k.block (jobs (k.place.place p))) (numbers (k.place.place p)) (k.place.inner p)
  have chosen_own (b) {c} (own : k.place.holds c = true) : chosen (plus (k.place.corner b) c) = k.choice (k.block (jobs b)) (numbers b) c := by
    simp only [chosen, Pitch.place_own own, Pitch.inner_plus, Pitch.inner_own own]
  have one (p) : chosen p = chosen (minus p (k.piecesOf jobs p).2) := by
    obtain ⟨b, c, own, rfl⟩ := Pitch.cases l.passes.placed p
    have inside := Pitch.holds_iff.1 ((does b).places c own).2.1
    have := (does b).sibling own (d := (0, 0)) (mem b) (Pitch.holds_iff.2 (by simp; omega))
    rw [show plus (k.anchor _ c) (0, 0) = minus c (k.piece (k.block (jobs b)) c).2 by simp [plus, anchor]] at this
    rw [piecesOf_own own, minus_assoc, chosen_own b own, chosen_own b this.1, this.2.2]
  obtain ⟨mines, has⟩ := l.glue (choice := chosen) (fun p => (does _).listed (Pitch.holds_inner l.passes.placed p) (mem _)) one
    ((l.passes.joined_iff (fun b => ((does b).sound _ (mem b)).2.1) fun b c own => by rw [piecesOf_own own, chosen_own b own, rows]).2 joined)
  refine ⟨mines, l.solves fun p => ⟨_, has p⟩, fun b => ⟨_, mem b, fun c own => ?_⟩⟩
  have := l.row (l.whole (plus (k.place.corner b) c)) (has _).1 (has _).2 (l.inside _)
  rwa [minus_plus, piecesOf_own own, chosen_own b own] at this

theorem Passes.place_block (h : k.Passes) (b c) : k.cell.place (plus (k.pitch.corner b) c) = plus (k.place.corner b) (k.cell.place c) := by
  rw [corner_block, Pitch.place_plus h.positive]

theorem Passes.board_block (h : k.Passes) (f : Formula) (b) {c} (own : k.pitch.holds c = true) :
    k.board (k.piecesOf f.job) (plus (k.pitch.corner b) c) = k.kind (k.block (f.job b)) c := by
  rw [corner_block, (h.formula f).board_plus, piecesOf_own (h.holds_place own), kind]

theorem Passes.shown (h : k.Passes) {c} (own : k.pitch.holds c = true) :
    k.kind (k.block none) c = .outside ∧ ∀ job : Job, k.kind (k.block job) c ∈ k.game.kinds := by
  have := h.kinds
  have place := h.holds_place own
  simp only [kindsPass, Bool.and_eq_true, List.all_eq_true, Pitch.mem_cells, Bool.or_eq_true, List.contains_iff_mem, List.isEmpty_iff] at this
  refine ⟨by simp [kind, kindOf, Box.kind, this.1.1 _ place], fun job => ?_⟩
  have drawn := (this.2 _ (mem_every job)).resolve_left (by simp) _ place
  have := (this.1.2 _ ((h.does job).mem place)).resolve_left (by simpa using drawn) _ (Pitch.holds_inner h.positive c)
  rwa [kindOf, cellOf, Pitch.inner_own (Pitch.holds_inner h.positive c)] at this

theorem Passes.table_board (h : k.Passes) (f) : k.table.board f = k.board (k.piecesOf f.job) := by
  funext c
  obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.blocked c
  simp only [Table.board, table, block_own own, h.board_block _ _ own]
  cases f.job b with | none => exact (h.shown own).1.symm | some _ => rfl

theorem Passes.fills (h : k.Passes) : Fills k.game k.table :=
  fills_of h.blocked fun job c => (h.shown (Pitch.holds_inner h.blocked c)).2 job

theorem Passes.signal (h : k.Passes) {f : Formula} {mines outer} (shows : Shows k f.job mines outer) {j} (hj : j < f.variables) :
    (outer (0, (j : Nat))).bottom = k.table.values mines j := by
  obtain ⟨numbers, mem, same⟩ := shows (0, (j : Nat))
  refine h.signal_eq ((h.does _).sound _ mem).2.1 (h.does (some .source)).ports fun c own => ?_
  rw [← same _ own, rowsOf, piecesOf_own own, f.job_source hj]

/-- A solution of a formula's board is the wiring of a model. -/
theorem Passes.decode (h : k.Passes) {f : Formula} (full : f.NoEmptyClause) {mines values}
    (solves : Solves k.game (k.table.board f) mines) (same : ∀ j < f.variables, k.table.values mines j = values j) :
    f.Model values ∧ Shows k f.job mines (f.wires values) := by
  obtain ⟨outer, joined, allowed, shows⟩ := (h.formula f).toBlocks (h.table_board f ▸ solves)
  obtain ⟨model, e⟩ := f.of_allowed full joined allowed fun j hj => (h.signal shows hj).trans (same j hj)
  exact ⟨model, e ▸ shows⟩

theorem Passes.reduces (h : k.Passes) : Reduces k.game k.table := by
  refine fun f full => ⟨fun _ solves => (h.decode full solves fun _ _ => rfl).1, fun values model => ?_⟩
  obtain ⟨mines, solves, shows⟩ := (h.formula f).ofBlocks (f.wires_joined values) (f.wires_allowed model)
  refine ⟨mines, h.table_board f ▸ solves, fun j hj => ?_⟩
  simp [← h.signal shows hj, Formula.wires, f.job_source hj, signals, ports]

theorem Passes.needsNoFlags (h : k.Passes) (deducible : k.isDeducible = true) : NeedsNoFlags k.game k.table := by
  intro f mines
  rw [h.table_board]
  have l := h.formula f
  exact ⟨fun solves => l.solves fun p => l.complete (flags := false) solves (l.whole p) (List.all_eq_true.1 deducible _ (l.whole p).mem),
    Solves.unflagged⟩

/-- With one solution for each row, the values at a block's ports decide all its cells. -/
theorem Passes.viewed (h : k.Passes) (one : k.isParsimonious = true) {f : Formula} {mines outer}
    (solves : Solves k.game (k.table.board f) mines) (shows : Shows k f.job mines outer) (b) :
    ∃ numbers, (k.block (f.job b)).solutions.lookup (outer b) = some numbers ∧
      ∀ c, k.pitch.holds c = true → mines (plus (k.pitch.corner b) c) = k.view (k.block (f.job b)) numbers c := by
  simp only [isParsimonious, Bool.and_eq_true, List.all_eq_true] at one
  obtain ⟨numbers, mem, same⟩ := shows b
  refine ⟨numbers, lookup_one (one.2 _ (mem_every _)) mem, fun c own => ?_⟩
  have l := h.formula f; have does := h.does (f.job b); have place := h.holds_place own
  have lies := lies_in (does.places _ place).2.2.1
  obtain ⟨s, listed, agrees⟩ := l.restrict (h.table_board f ▸ solves) lies
  have e : s = k.choice (k.block (f.job b)) numbers (k.cell.place c) := by
    refine eq_of_beq ((Bool.or_eq_true_iff.1 (one.1 _ lies.mem _ listed _ (does.listed place mem))).resolve_right fun differs => ?_)
    obtain ⟨d, inside, differs⟩ := List.any_eq_true.1 differs
    have inside := Pitch.mem_cells.1 inside
    obtain ⟨holds, piece, choice⟩ := does.sibling place mem inside
    rw [← l.row lies listed agrees inside, plus_assoc, same _ holds, rows, piece, choice] at differs
    simp at differs
  rw [l.mine (mines := mines) (c := plus (k.pitch.corner b) c) (s := s) (by rw [Has, h.place_block, piecesOf_own place, minus_assoc]; exact ⟨listed, agrees⟩),
    h.board_block _ _ own, h.place_block, piecesOf_own place, corner_block, cellOf_plus, e, view]

theorem Passes.counts (h : k.Passes) (one : k.isParsimonious = true) : Counts k.game k.table := by
  intro f full mines values solves same
  funext c
  obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.blocked c
  obtain ⟨numbers, listed, known⟩ := h.viewed one solves (h.decode full solves same).2 b
  simp only [Table.mines, table, block_own own, known c own]
  cases e : f.job b with
  | none => simp [view, (h.shown own).1, isMine]
  | some job =>
    simp only [Formula.wires, e] at listed
    simp only [Option.any_some, listed, Option.getD_some]

theorem Passes.hasTotal (h : k.Passes) (one : k.isParsimonious = true) (balanced : k.isBalanced = true) : HasTotal k.game k.table := by
  refine ⟨fun job => k.firstCount (k.block job), fun f mines solves => ?_⟩
  obtain ⟨outer, _, _, shows⟩ := (h.formula f).toBlocks (h.table_board f ▸ solves)
  refine (sumOver_places k.pitch _ _ _).trans (sumOver_congr fun i _ j _ => ?_)
  obtain ⟨numbers, listed, known⟩ := h.viewed one solves shows (i, j)
  refine .trans (sumOver_congr fun r _ c _ => ?_) (eq_of_beq (List.all_eq_true.1 (List.all_eq_true.1 balanced _ (mem_every _)) _ (mem_of_lookup listed)))
  rw [known _ (Pitch.holds_iff.2 (by simp; omega))]

end BoxedKit
