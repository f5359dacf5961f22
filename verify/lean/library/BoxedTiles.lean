import Frame
import BoxedChecker
/-! The lemma for tiles of several places: the solutions of a board are the choices for its tiles that agree at every joint. -/

theorem minus_plus (a b : Cell) : plus (minus a b) b = a := by simp [plus, minus]
theorem plus_minus (a b : Cell) : minus (plus a b) b = a := by simp [plus, minus]

theorem Agrees.with {mines origin} {p : Partial} {chosen : List (Cell × Bool)} (h : Agrees mines origin p)
    (right : ∀ e ∈ chosen, mines (plus origin e.1) = e.2) : Agrees mines origin (p.with chosen) := by
  intro c value known
  unfold Partial.with at known
  split at known
  next e => exact h _ _ (e.trans known)
  next => exact right _ (mem_of_lookup known)

theorem explore_spec {mines origin start accept} (agrees : Agrees mines origin start) : ∀ steps chosen,
    explore start accept steps chosen = true → (∀ e ∈ chosen, mines (plus origin e.1) = e.2) →
    (∀ step ∈ steps, ∀ c ∈ step.2, Holds c.2 mines (plus origin c.1)) → ∃ p, accept p = true ∧ Agrees mines origin p
  | [], _, h, right, _ => ⟨_, h, agrees.with right⟩
  | (cell, conditions) :: rest, chosen, h, right, valid => by
    have h := List.all_eq_true.1 h (mines (plus origin cell)) (by simp)
    have right : ∀ e ∈ (cell, mines (plus origin cell)) :: chosen, mines (plus origin e.1) = e.2 := List.forall_mem_cons.2 ⟨rfl, right⟩
    dsimp only at h
    rw [List.all_eq_true.2 fun c mem => mayHold_of_holds ((agrees.with right).around _) (valid _ (.head _) c mem)] at h
    exact explore_spec agrees rest _ h right fun s mem => valid s (.tail _ mem)

namespace BoxedKit
variable {k : BoxedKit}

structure Passes (k : BoxedKit) : Prop extends k.Regular where
  kinds : k.kindsPass = true
  tiles : ∀ t ∈ k.tiles, k.isSound t = true ∧ k.isComplete t true = true ∧ k.isFit t = true
  blocks : ∀ job, k.blockPasses job = true

theorem Passes.of (h : k.passes = true) : k.Passes := by
  simp only [passes, tilePasses, Bool.and_eq_true, List.all_eq_true, and_assoc] at h
  exact ⟨⟨h.1⟩, h.2.1, h.2.2.1, fun job => h.2.2.2 job (mem_every job)⟩

theorem tile_mem {n} (h : n < k.tiles.length) : k.tile n ∈ k.tiles := by simp [tile, h]

theorem Passes.mem_cells (h : k.Passes) {t : Box} {c} (own : t.span.holds (k.cell.place c) = true) : c ∈ k.cells t :=
  List.mem_flatMap.2 ⟨_, Pitch.mem_cells.2 own, List.mem_map.2 ⟨_, Pitch.mem_cells.2 (Pitch.holds_inner h.positive c), Pitch.split _ c⟩⟩

theorem Passes.place_cellOf (h : k.Passes) (x c) : k.cell.place (k.cellOf x c) = x.2 := Pitch.place_own (Pitch.holds_inner h.positive c) _

theorem cellOf_plus (x a c) : k.cellOf x (plus (k.cell.corner a) c) = k.cellOf x c := by rw [cellOf, Pitch.inner_plus, cellOf]

/-- A cell, seen from the top left of its tile. -/
theorem from_anchor (x : Piece) (c) : plus (k.cell.corner (minus (k.cell.place c) x.2)) (k.cellOf x c) = c := by
  rw [cellOf, ← plus_assoc, ← Pitch.corner_plus, minus_plus, Pitch.split]

theorem known_own {t : Box} {c} (own : t.span.holds (k.cell.place c) = true) (s) : k.known t s c = some (isMine (t.kind c) s c) := by
  simp [known, expected, own]

/-- The values that these mines give to the ports of each place. -/
def rowsOf (k : BoxedKit) (pieces : Cell → Piece) (mines : Mines) (p : Cell) : Sides :=
  k.cell.read (k.portsOf (pieces p)) fun c => mines (plus (k.cell.corner p) c)
def board (k : BoxedKit) (pieces : Cell → Piece) : Board := fun c => k.kindOf (pieces (k.cell.place c)) c

/-- All of tile n lies here, with its top left at `a`. -/
structure Lies (k : BoxedKit) (pieces : Cell → Piece) (n : Nat) (a : Cell) : Prop where
  mem : k.tile n ∈ k.tiles
  all : ∀ d, (k.tile n).span.holds d = true → pieces (plus a d) = (n, d)

/-- Whole tiles fill the plane, such that each port faces a port. -/
structure Layout (k : BoxedKit) (pieces : Cell → Piece) : Prop where
  passes : k.Passes
  mem : ∀ p, pieces p ∈ k.pieces
  inside : ∀ p, (k.tile (pieces p).1).span.holds (pieces p).2 = true
  whole : ∀ p, Lies k pieces (pieces p).1 (minus p (pieces p).2)
  joined : Joined fun p => k.portsOf (pieces p)

/-- The mines give this solution to the tile that takes place p. -/
def Has (k : BoxedKit) (pieces : Cell → Piece) (mines : Mines) (p : Cell) (s : List Cell) : Prop :=
  s ∈ (k.tile (pieces p).1).solutions ∧ Agrees mines (k.cell.corner (minus p (pieces p).2)) (k.known (k.tile (pieces p).1) s)

namespace Layout
variable {pieces : Cell → Piece} (l : Layout k pieces)
include l

theorem board_plus (a c) : k.board pieces (plus (k.cell.corner a) c) = k.kindOf (pieces (plus a (k.cell.place c))) c := by
  rw [board, Pitch.place_plus l.passes.positive, kindOf, cellOf_plus, kindOf]

theorem fit {n a c kind} (lies : Lies k pieces n a) (outer : (k.tile n).span.holds (k.cell.place c) = false)
    (mem : (c, kind) ∈ (k.tile n).beyond) (x) (there : pieces (plus a (k.cell.place c)) = x) :
    (kind = none → isSafe (k.kindOf x c) = true) ∧ (∀ own, kind = some own → k.kindOf x c = own) ∧
    (kind = some .covered → ∃ d, (k.tile n).span.holds d = true ∧ ∀ s ∈ (k.tile n).solutions, ∀ s' ∈ (k.tile x.1).solutions,
      (k.row (k.tile n) s d).meets (minus (k.cell.place c) d) (k.row (k.tile x.1) s' x.2) = true → s.contains c = s'.contains (k.cellOf x c)) := by
  have := List.all_eq_true.1 (l.passes.tiles _ lies.mem).2.2 _ mem
  dsimp only at this
  generalize nearest _ _ = d at this
  obtain ⟨own, each⟩ := Bool.and_eq_true_iff.1 this
  have each := List.all_eq_true.1 each x (there ▸ l.mem _)
  generalize k.cell.place c = q at *
  have meets : ((k.tile n).portsAt d).meets (minus q d) (k.portsOf x) = true := by
    have := l.joined.meets (plus a d) (minus q d)
    rwa [show plus (plus a d) (minus q d) = plus a q by simp [plus, minus]; omega, there, lies.all d own] at this
  have apart : (k.tile x.1).span.holds (minus x.2 (minus q d)) = false := by
    refine Bool.eq_false_iff.2 fun overlaps => ?_
    have whole := l.whole (plus a q); have inside := l.inside (plus a q)
    rw [there] at whole inside
    have := whole.all _ overlaps
    rw [show plus (minus (plus a q) x.2) (minus x.2 (minus q d)) = plus a d by simp [plus, minus]; omega, lies.all d own] at this
    obtain ⟨same, e⟩ := Prod.mk.inj this
    have : x.2 = q := by simp [minus, Prod.ext_iff] at e ⊢; omega
    simp [← same, this, outer] at inside
  simp only [meets, apart, Bool.not_true, Bool.or_false] at each
  rcases kind with _ | kind
  · simpa using each
  · simp only [Bool.and_eq_true, beq_iff_eq] at each
    refine ⟨by simp, by simp [each.1], fun e => ⟨d, own, fun s ours s' theirs meets => ?_⟩⟩
    cases e
    have := List.all_eq_true.1 (List.all_eq_true.1 (by simpa only [bne_self_eq_false, Bool.false_or] using each.2) s ours) s' theirs
    simpa only [meets, Bool.not_true, Bool.false_or, beq_iff_eq] using this

theorem expected {n a c kind} (lies : Lies k pieces n a) (h : k.expected (k.tile n) c = some kind) :
    (kind = none → isSafe (k.board pieces (plus (k.cell.corner a) c)) = true) ∧
    ∀ own, kind = some own → k.board pieces (plus (k.cell.corner a) c) = own := by
  rw [l.board_plus]
  unfold BoxedKit.expected at h
  cases inside : (k.tile n).span.holds (k.cell.place c) <;> simp only [inside, cond_true, cond_false] at h
  · have := l.fit lies inside (mem_of_lookup h) _ rfl; exact ⟨this.1, this.2.1⟩
  · cases h; simp [lies.all _ inside, kindOf, cellOf, Pitch.split]

/-- A solution of the board is one of each tile. -/
theorem complete {mines flags n a} (solves : Solves k.game (bif flags then k.board pieces else unflagged (k.board pieces)) mines)
    (lies : Lies k pieces n a) (h : k.isComplete (k.tile n) flags = true) :
    ∃ s ∈ (k.tile n).solutions, Agrees mines (k.cell.corner a) (k.known (k.tile n) s) := by
  have start : Agrees mines (k.cell.corner a) (k.given (k.tile n) flags) := by
    intro c value e
    obtain ⟨kind, expects, e⟩ := Option.bind_eq_some_iff.1 e
    have shown := l.expected lies expects
    have known := (solves (plus (k.cell.corner a) c)).known
    cases flags <;> simp only [cond_true, cond_false, unflagged] at known e <;>
      generalize k.board pieces (plus (k.cell.corner a) c) = there at shown known <;> rcases kind with _ | kind
    all_goals simp at shown; try subst shown
    all_goals cases there <;> simp_all [isSafe]
  obtain ⟨p, accepted, agrees⟩ := explore_spec start _ _ h (by simp) fun step mem found listed => by
    obtain ⟨_, _, rfl⟩ := List.mem_map.1 mem
    obtain ⟨_, _, e⟩ := List.mem_filterMap.1 listed
    exact l.passes.condition solves (fun _ _ e => (l.expected lies e).2 _ rfl) e
  obtain ⟨s, mem, same⟩ := List.any_eq_true.1 accepted
  refine ⟨s, mem, fun c value e => ?_⟩
  obtain ⟨kind, expects, is⟩ := Option.map_eq_some_iff.1 e
  cases before : k.given (k.tile n) flags c with
  | some other =>
    rw [start _ _ before, ← is]
    simp only [given, expects, Option.bind_some] at before
    revert before; cases kind.getD .hidden <;> cases flags <;> simp [isMine]
  | none =>
    refine agrees _ _ ((eq_of_beq (List.all_eq_true.1 same c (List.mem_filter.2 ⟨List.mem_append.2 ?_, by simp [before]⟩))).trans e)
    cases inside : (k.tile n).span.holds (k.cell.place c)
    · simp only [BoxedKit.expected, inside, cond_false] at expects
      exact .inr (List.mem_map.2 ⟨_, mem_of_lookup expects, rfl⟩)
    · exact .inl (l.passes.mem_cells inside)

theorem restrict {mines n a} (solves : Solves k.game (k.board pieces) mines) (lies : Lies k pieces n a) :
    ∃ s ∈ (k.tile n).solutions, Agrees mines (k.cell.corner a) (k.known (k.tile n) s) :=
  l.complete (flags := true) solves lies (l.passes.tiles _ lies.mem).2.1

theorem row {mines n a s d} (lies : Lies k pieces n a) (mem : s ∈ (k.tile n).solutions)
    (agrees : Agrees mines (k.cell.corner a) (k.known (k.tile n) s)) (own : (k.tile n).span.holds d = true) :
    k.rowsOf pieces mines (plus a d) = k.row (k.tile n) s d := by
  have sound := (Bool.and_eq_true_iff.1 (List.all_eq_true.1 (l.passes.tiles _ lies.mem).1 s mem)).2
  rw [rowsOf, lies.all d own, Pitch.corner_plus]
  exact ((agrees.around _).read (eq_of_beq (List.all_eq_true.1 sound d (Pitch.mem_cells.2 own)))).symm

theorem rows_joined (mines) : Joined (k.rowsOf pieces mines) := l.joined.read k.cell mines

theorem mine {mines c s} (has : Has k pieces mines (k.cell.place c) s) :
    mines c = isMine (k.board pieces c) s (k.cellOf (pieces (k.cell.place c)) c) := by
  have := has.2 _ _ (known_own (c := k.cellOf (pieces (k.cell.place c)) c) (by rw [l.passes.place_cellOf]; exact l.inside _) s)
  rwa [from_anchor] at this

/-- Mines that solve each tile solve the board. -/
theorem solves {mines} (h : ∀ p, ∃ s, Has k pieces mines p s) : Solves k.game (k.board pieces) mines := by
  intro c
  obtain ⟨s, has⟩ := h (k.cell.place c)
  have sound := (Bool.and_eq_true_iff.1 (List.all_eq_true.1 (l.passes.tiles _ (l.whole (k.cell.place c)).mem).1 s has.1)).1
  have sound := List.all_eq_true.1 sound (k.cellOf (pieces (k.cell.place c)) c) (l.passes.mem_cells (by rw [l.passes.place_cellOf]; exact l.inside _))
  have agrees := has.2.around (k.cellOf (pieces (k.cell.place c)) c)
  rw [← l.passes.rule (minus (k.cell.place c) (pieces (k.cell.place c)).2), from_anchor,
    show Box.kind _ _ = k.board pieces c from rfl, Bool.and_eq_true] at sound
  rw [from_anchor] at agrees
  refine ⟨?_, fun n e => holds_of_mustHold agrees (by simpa [e] using sound.1), fun e w mem _ => holds_of_mustHold agrees ?_⟩
  · rw [l.mine has]; cases k.board pieces c <;> simp [isMine]
  · exact List.all_eq_true.1 ((Bool.or_eq_true_iff.1 sound.2).resolve_left (by simpa using e)) w mem

/-- Solutions of the tiles that agree at the joints are the parts of one solution. -/
theorem glue {choice : Cell → List Cell} (listed : ∀ p, choice p ∈ (k.tile (pieces p).1).solutions)
    (one : ∀ p, choice p = choice (minus p (pieces p).2))
    (joined : Joined fun p => k.row (k.tile (pieces p).1) (choice p) (pieces p).2) :
    ∃ mines, ∀ p, Has k pieces mines p (choice p) := by
  refine ⟨fun c => isMine (k.board pieces c) (choice (k.cell.place c)) (k.cellOf (pieces (k.cell.place c)) c),
    fun p => ⟨listed p, fun c value known => ?_⟩⟩
  have lies := l.whole p
  have ours := listed p
  rw [one p] at known ours
  generalize minus p (pieces p).2 = a, (pieces p).1 = n at lies known ours
  have same (d) (own : (k.tile n).span.holds d = true) : choice (plus a d) = choice a := by rw [one, lies.all d own, plus_minus]
  simp only [l.board_plus, Pitch.place_plus l.passes.positive, cellOf_plus]
  cases inside : (k.tile n).span.holds (k.cell.place c)
  · simp only [BoxedKit.known, BoxedKit.expected, inside, cond_false] at known
    obtain ⟨kind, found, rfl⟩ := Option.map_eq_some_iff.1 known
    obtain ⟨safe, drawn, shared⟩ := l.fit lies inside (mem_of_lookup found) _ rfl
    rcases kind with _ | kind
    · have := safe rfl; revert this; cases k.kindOf _ c <;> simp [isSafe, isMine]
    · rw [drawn _ rfl]
      cases kind <;> try rfl
      obtain ⟨d, own, agree⟩ := shared rfl
      have := joined.meets (plus a d) (minus (k.cell.place c) d)
      rw [show plus (plus a d) (minus (k.cell.place c) d) = plus a (k.cell.place c) by simp [plus, minus]; omega, lies.all d own, same d own] at this
      exact (agree _ ours _ (listed _) this).symm
  · rw [known_own inside] at known
    simpa [lies.all _ inside, same _ inside, kindOf, cellOf, Pitch.split] using known

end Layout
end BoxedKit
