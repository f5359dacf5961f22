import Frame
/-! The lemma: the solutions of a layout's board are the choices of a solution for each tile that agree at every joint. -/

namespace Kit
variable {k : Kit}

/-- What `isSound` says of one solution of a tile. -/
structure Sound (k : Kit) (t : Tile) (s : Sides × Known) : Prop where
  own : ∀ c, k.cell.holds c = true → fits (t.kind c) (s.2.get c) = true
  covered : ∀ c, k.cell.holds c = true → t.kind c = .covered → c ∈ t.covered
  clue : ∀ c n, k.cell.holds c = true → t.kind c = .clue n → mustHold ((k.game.rule c).shows n) (s.2.around c) = true
  window : ∀ c, k.cell.holds c = true → t.kind c ≠ .outside → ∀ w ∈ (k.game.rule c).windows, mustHold w.2 (s.2.around c) = true
  known : ∀ c value, s.2.get c = some value → k.cell.holds c = true ∨ ∃ kind, (c, kind) ∈ t.beyond
  beyond : ∀ b ∈ t.beyond, fits (b.2.getD .hidden) (s.2.get b.1) = true
  row : ∀ mines origin, Agrees mines origin s.2.get → s.1 = k.cell.read t.ports fun c => mines (plus origin c)

theorem Passes.tile (h : k.Passes) {t} (mem : t ∈ k.tiles) : k.isSound t = true ∧ k.isComplete t true = true ∧ k.isFit t = true := by
  simpa [tilePasses, and_assoc] using List.all_eq_true.1 h.tiles t mem

theorem Passes.sound (h : k.Passes) {t s} (mem : t ∈ k.tiles) (own : s ∈ t.solutions) : Sound k t s := by
  have := (h.tile mem).1
  simp only [isSound, Bool.and_eq_true, List.all_eq_true, Pitch.mem_cells, beq_iff_eq] at this
  obtain ⟨cells, rest⟩ := this
  obtain ⟨⟨⟨bits, beyond⟩, least⟩, most⟩ := rest s own
  refine ⟨fun c hc => ((cells c hc).2 s own).1.1, fun c hc e => by simpa [e] using (cells c hc).1,
    fun c n hc e => by simpa [e] using ((cells c hc).2 s own).1.2, fun c hc e w hw => ?_, fun c v e => ?_, beyond, ?_⟩
  · have := ((cells c hc).2 s own).2
    simp only [Bool.or_eq_true, beq_iff_eq, e, false_or, List.all_eq_true] at this
    exact this w hw
  · rcases List.mem_append.1 (mem_of_known bits e) with inside | outside
    · exact .inl (Pitch.mem_cells.1 inside)
    · obtain ⟨b, mem, rfl⟩ := List.mem_map.1 outside; exact .inr ⟨b.2, mem⟩
  · exact fun _ _ agrees => least.trans (agrees.read (least.symm.trans most))

/-- A tile in each place of the plane, such that each port faces a port. -/
structure Layout (k : Kit) (tiles : Cell → Tile) : Prop where
  passes : k.Passes
  mem : ∀ p, tiles p ∈ k.tiles
  joined : Joined fun p => (tiles p).ports

def board (k : Kit) (tiles : Cell → Tile) : Board := fun c => (tiles (k.cell.place c)).kind (k.cell.inner c)
/-- The values that these mines give to the ports of each tile. -/
def rowsOf (k : Kit) (tiles : Cell → Tile) (mines : Mines) (p : Cell) : Sides :=
  k.cell.read (tiles p).ports fun c => mines (plus (k.cell.corner p) c)

theorem board_own {tiles c} (h : k.cell.holds c = true) (p) : k.board tiles (plus (k.cell.corner p) c) = (tiles p).kind c := by
  rw [board, Pitch.place_own h, Pitch.inner_plus, Pitch.inner_own h]

namespace Layout
variable {tiles : Cell → Tile} (l : Layout k tiles)
include l

theorem fit {p c kind} (mem : (c, kind) ∈ (tiles p).beyond) :
    let other := tiles (plus p (k.cell.place c))
    let there := k.board tiles (plus (k.cell.corner p) c)
    there = other.kind (k.cell.inner c) ∧ (kind = none → there ≠ .covered ∧ there ≠ .mine) ∧ (∀ own, kind = some own → there = own) ∧
    (kind = some .covered → ∀ s ∈ (tiles p).solutions, ∀ s' ∈ other.solutions,
      s.1.meets (k.cell.place c) s'.1 = true → s.2.get c = s'.2.get (k.cell.inner c)) := by
  have safe (kind) : isSafe kind = true ↔ kind ≠ .covered ∧ kind ≠ .mine := by cases kind <;> simp [isSafe]
  simp only [board, Pitch.place_plus l.passes.positive, Pitch.inner_plus]
  rcases Bool.or_eq_true_iff.1 (List.all_eq_true.1 (l.passes.tile (l.mem p)).2.2 _ mem) with always | each
  · simp only [Bool.and_eq_true, Option.isNone_iff_eq_none, isAlwaysSafe, List.all_eq_true, safe] at always
    simp [always.1, always.2 _ (l.mem _)]
  · have := List.all_eq_true.1 each _ (l.mem (plus p (k.cell.place c)))
    simp only [l.joined.meets p, Bool.not_true, Bool.or_false] at this
    cases kind <;> simp [safe] at this ⊢ <;> grind

theorem expected {p c kind} (h : k.expected (tiles p) c = some kind) :
    let there := k.board tiles (plus (k.cell.corner p) c)
    (kind = none → there ≠ .covered ∧ there ≠ .mine) ∧ ∀ own, kind = some own → there = own := by
  unfold Kit.expected at h
  cases inside : k.cell.holds c <;> simp only [inside, cond_true, cond_false] at h
  · have := l.fit (mem_of_lookup h); exact ⟨this.2.1, this.2.2.1⟩
  · simp only [board_own inside]; grind

/-- A solution of the board is one of each tile. -/
theorem complete {mines flags} (solves : Solves k.game (bif flags then k.board tiles else unflagged (k.board tiles)) mines) (p)
    (h : k.isComplete (tiles p) flags = true) : ∃ s ∈ (tiles p).solutions, Agrees mines (k.cell.corner p) s.2.get := by
  generalize seen : (bif flags then k.board tiles else unflagged (k.board tiles)) = b at solves
  have same (c) : b c = if k.board tiles c = .mine ∧ flags = false then .covered else k.board tiles c := by
    subst seen; cases flags <;> simp [unflagged]
  have shown {test : Kind → Bool} {c : Cell} (mem : c ∈ k.cell.cells.filter (fun c => test ((tiles p).kind c)) ++
      ((tiles p).beyond.filter fun b => test (b.2.getD .hidden)).map (·.1)) :
      ∃ kind, test kind = true ∧ isSafe kind = isSafe (k.board tiles (plus (k.cell.corner p) c)) ∧
        (kind = .mine → k.board tiles (plus (k.cell.corner p) c) = .mine) := by
    rcases List.mem_append.1 mem with own | other
    · obtain ⟨inside, passes⟩ := List.mem_filter.1 own
      exact ⟨_, passes, by simp [board_own (Pitch.mem_cells.1 inside)]⟩
    · obtain ⟨⟨c, kind⟩, listed, rfl⟩ := List.mem_map.1 other
      obtain ⟨listed, passes⟩ := List.mem_filter.1 listed
      obtain ⟨_, safe, drawn, _⟩ := l.fit listed
      refine ⟨_, passes, ?_⟩
      rcases kind with _ | kind
      · have := safe rfl; revert this; cases k.board tiles (plus (k.cell.corner p) c) <;> simp [isSafe]
      · simp [drawn _ rfl]
  simp only [isComplete, forced_eq] at h
  refine (search_spec (mines := mines) (origin := k.cell.corner p) _ _ h ?_ ?_).elim ?_
  · have safe : ∀ c ∈ _, mines (plus (k.cell.corner p) c) = false := fun c mem => by
      obtain ⟨kind, passes, e, _⟩ := shown (test := isSafe) (c := c) mem
      have known := (solves (plus (k.cell.corner p) c)).known
      rw [same] at known; rw [passes] at e
      revert known e; cases k.board tiles (plus (k.cell.corner p) c) <;> simp [isSafe]
    cases flags
    · exact agrees_sets (someMines := []) (by simp) safe
    · refine agrees_sets (fun c mem => ?_) safe
      obtain ⟨kind, passes, _, e⟩ := shown (test := (· == .mine)) mem
      simpa [same, e (eq_of_beq passes)] using (solves (plus (k.cell.corner p) c)).known
  · intro step mem
    obtain ⟨⟨c, wanted⟩, _, rfl⟩ := List.mem_map.1 mem
    intro found mem
    obtain ⟨_, _, e⟩ := List.mem_filterMap.1 mem
    exact l.passes.condition (seen ▸ solves) (fun _ _ e => (l.expected e).2 _ rfl) e
  · rintro _ ⟨mem, agrees⟩
    obtain ⟨s, own, rfl⟩ := List.mem_map.1 mem
    exact ⟨s, own, agrees⟩

theorem restrict {mines} (solves : Solves k.game (k.board tiles) mines) (p) :
    ∃ s, (k.rowsOf tiles mines p, s) ∈ (tiles p).solutions ∧ Agrees mines (k.cell.corner p) s.get := by
  obtain ⟨s, own, agrees⟩ := l.complete (flags := true) solves p (l.passes.tile (l.mem p)).2.1
  exact ⟨s.2, by rw [rowsOf, ← (l.passes.sound (l.mem p) own).row _ _ agrees]; exact own, agrees⟩

theorem rows_joined (mines) : Joined (k.rowsOf tiles mines) := l.joined.read k.cell mines

/-- Mines that solve each tile solve the board. -/
theorem solves {mines} (h : ∀ p, ∃ s ∈ (tiles p).solutions, Agrees mines (k.cell.corner p) s.2.get) :
    Solves k.game (k.board tiles) mines := by
  intro c
  obtain ⟨p, q, inside, rfl⟩ := Pitch.cases l.passes.positive c
  obtain ⟨s, own, agrees⟩ := h p
  have sound := l.passes.sound (l.mem p) own
  constructor <;> rw [board_own inside] <;> try rw [l.passes.rule]
  · intro known
    have := sound.own q inside
    simp only [fits, known, if_false, beq_iff_eq] at this
    simp [agrees _ _ this]
  · exact fun n e => holds_of_mustHold (agrees.known _) (sound.clue q n inside e)
  · exact fun e w mem _ => holds_of_mustHold (agrees.known _) (sound.window q inside e w mem)

/-- Solutions of the tiles that agree at the joints are the parts of one solution. -/
theorem glue {rows} (joined : Joined rows) (listed : ∀ p, ∃ s, (rows p, s) ∈ (tiles p).solutions) :
    ∃ mines, Solves k.game (k.board tiles) mines ∧ k.rowsOf tiles mines = rows := by
  obtain ⟨part, own⟩ := Classical.axiomOfChoice listed
  let mines : Mines := fun c => (part (k.cell.place c)).get (k.cell.inner c) == some true
  have sound (p) := l.passes.sound (l.mem p) (own p)
  have agrees (p) : Agrees mines (k.cell.corner p) (part p).get := by
    intro c value known
    rcases (sound p).known c value known with inside | ⟨kind, mem⟩
    · simp [mines, Pitch.place_own inside, Pitch.inner_plus, Pitch.inner_own inside, known]
    · simp only [mines, Pitch.place_plus l.passes.positive, Pitch.inner_plus]
      obtain ⟨there, safe, drawn, shared⟩ := l.fit mem
      have ours := (sound p).beyond _ mem
      have theirs := (sound (plus p (k.cell.place c))).own _ (Pitch.holds_inner l.passes.positive c)
      rw [← there] at theirs
      by_cases e : kind = some .covered
      · have := shared e _ (own p) _ (own _) (joined.meets p _)
        simp only at this; simp [← this, known]
      · rcases kind with _ | kind
        · have safe := safe rfl
          simp [fits, safe, known] at ours theirs; simp [theirs, ours, beq_false_of_ne safe.2]
        · have e : kind ≠ .covered := by simpa using e
          simp [fits, drawn _ rfl, e, known] at ours theirs; simp [theirs, ours]
  exact ⟨mines, l.solves fun p => ⟨_, own p, agrees p⟩, funext fun p => ((sound p).row _ _ (agrees p)).symm⟩

end Layout
end Kit
