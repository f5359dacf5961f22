import Tiles
/-! Blocks: the ways to give values to the joints between tiles are those between blocks that each job allows. -/

namespace Kit
variable {k : Kit}

theorem Passes.wire (h : k.Passes) : k.place.holds (k.place.wireRow, k.place.wireColumn) = true := by
  have := h.frame; simp only [framePasses, Bool.and_eq_true] at this; exact this.1.1.1.2

theorem Passes.placed (h : k.Passes) : k.place.Positive := by
  have := Pitch.holds_iff.1 h.wire; constructor <;> simp at this <;> omega

theorem mem_every (job : Option Job) : job ∈ Job.every := by
  rcases job with _ | _ | _ | ⟨_ | _, _ | _ | _, _ | _⟩ <;> decide

theorem framed_iff {inner outer} : k.isFramed inner outer = true ↔ ∀ c, k.place.holds c = true →
    (c.2 = 0 → (inner c).left = (c.1 == k.place.wireRow && outer.left)) ∧
    (c.1 = 0 → (inner c).top = (c.2 == k.place.wireColumn && outer.top)) ∧
    (inner c).right = (if c.2 = k.place.columns - 1 then c.1 == k.place.wireRow && outer.right else (inner (plus c (0, 1))).left) ∧
    (inner c).bottom = (if c.1 = k.place.rows - 1 then c.2 == k.place.wireColumn && outer.bottom else (inner (plus c (1, 0))).top) := by
  simp only [isFramed, List.all_eq_true, Pitch.mem_cells, Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq, bne_iff_ne, and_assoc,
    ← Decidable.imp_iff_not_or, ne_eq]

theorem step_right (p : Pitch) (b : Cell) (r : Int) :
    plus (plus (p.corner b) (r, p.columns - 1)) (0, 1) = plus (p.corner (plus b (0, 1))) (r, 0) := by
  simp [plus, Pitch.corner, Int.add_mul]; omega
theorem step_down (p : Pitch) (b : Cell) (c : Int) :
    plus (plus (p.corner b) (p.rows - 1, c)) (1, 0) = plus (p.corner (plus b (1, 0))) (0, c) := by
  simp [plus, Pitch.corner, Int.add_mul]; omega

/-- Where each block is framed, the tiles agree exactly if the blocks do. -/
theorem Passes.joined_iff (h : k.Passes) {sides outer : Cell → Sides} {inner : Cell → Cell → Sides}
    (framed : ∀ b, k.isFramed (inner b) (outer b) = true)
    (same : ∀ b c, k.place.holds c = true → sides (plus (k.place.corner b) c) = inner b c) : Joined sides ↔ Joined outer := by
  have wire := Pitch.holds_iff.1 h.wire
  have inside {r c : Int} (_ : 0 ≤ r ∧ r < k.place.rows ∧ 0 ≤ c ∧ c < k.place.columns) : k.place.holds (r, c) = true :=
    Pitch.holds_iff.2 ‹_›
  simp only at wire
  have across (b) (r : Int) (_ : 0 ≤ r ∧ r < k.place.rows) :
      (sides (plus (k.place.corner b) (r, k.place.columns - 1))).right = (r == k.place.wireRow && (outer b).right) ∧
      (sides (plus (plus (k.place.corner b) (r, k.place.columns - 1)) (0, 1))).left = (r == k.place.wireRow && (outer (plus b (0, 1))).left) := by
    rw [step_right, same _ _ (inside (by omega)), same _ _ (inside (by omega))]
    exact ⟨by simpa using (framed_iff.1 (framed b) (r, k.place.columns - 1) (inside (by omega))).2.2.1,
      (framed_iff.1 (framed _) (r, 0) (inside (by omega))).1 rfl⟩
  have down (b) (c : Int) (_ : 0 ≤ c ∧ c < k.place.columns) :
      (sides (plus (k.place.corner b) (k.place.rows - 1, c))).bottom = (c == k.place.wireColumn && (outer b).bottom) ∧
      (sides (plus (plus (k.place.corner b) (k.place.rows - 1, c)) (1, 0))).top = (c == k.place.wireColumn && (outer (plus b (1, 0))).top) := by
    rw [step_down, same _ _ (inside (by omega)), same _ _ (inside (by omega))]
    exact ⟨by simpa using (framed_iff.1 (framed b) (k.place.rows - 1, c) (inside (by omega))).2.2.2,
      (framed_iff.1 (framed _) (0, c) (inside (by omega))).2.1 rfl⟩
  constructor
  · intro joined b
    have x := across b k.place.wireRow (by omega); have y := down b k.place.wireColumn (by omega)
    rw [← (joined _).1] at x; rw [← (joined _).2] at y
    simp only [BEq.rfl, Bool.true_and] at x y
    exact ⟨x.1.symm.trans x.2, y.1.symm.trans y.2⟩
  · intro joined p
    obtain ⟨b, ⟨r, c⟩, own, rfl⟩ := Pitch.cases h.placed p
    have range := Pitch.holds_iff.1 own
    have frame := framed_iff.1 (framed b) _ own
    simp only at range frame
    constructor
    · by_cases e : c = k.place.columns - 1
      · subst e; have := across b r (by omega); rw [this.1, this.2, (joined b).1]
      · rw [plus_assoc, same _ _ own, same b (plus (r, c) (0, 1)) (inside (by simp; omega)), frame.2.2.1, if_neg e]
    · by_cases e : r = k.place.rows - 1
      · subst e; have := down b c (by omega); rw [this.1, this.2, (joined b).2]
      · rw [plus_assoc, same _ _ own, same b (plus (r, c) (1, 0)) (inside (by simp; omega)), frame.2.2.2, if_neg e]

/-- What `blockPasses` says. -/
structure Does (k : Kit) (job : Option Job) : Prop where
  mem : ∀ c, k.place.holds c = true → k.tile (k.block job) c ∈ k.tiles
  ports : k.isFramed (fun c => (k.tile (k.block job) c).ports) (ports job) = true
  sound : ∀ s ∈ (k.block job).solutions, allows job s.1 = true ∧ k.isFramed (entryAt s.2 .none) s.1 = true ∧
    ∀ c, k.place.holds c = true → ∃ own, (entryAt s.2 .none c, own) ∈ (k.tile (k.block job) c).solutions
  every : ∀ row, allows job row = true → ∃ rows, (row, rows) ∈ (k.block job).solutions
  complete : k.wirings (k.block job) k.place.cells [] = true

theorem Passes.does (h : k.Passes) (job) : Does k job := by
  have := List.all_eq_true.1 h.blocks job (mem_every job)
  simp only [blockPasses, Bool.and_eq_true, List.all_eq_true, Pitch.mem_cells, decide_eq_true_eq, List.any_eq_true,
    beq_iff_eq, Bool.or_eq_true] at this
  obtain ⟨⟨⟨⟨mem, ports⟩, sound⟩, every⟩, complete⟩ := this
  refine ⟨fun c hc => by simp [Kit.tile, mem c hc], ports, fun s own => ⟨(sound s own).1.1, (sound s own).1.2, fun c hc => ?_⟩,
    fun row allowed => ?_, complete⟩
  · obtain ⟨x, mem, e⟩ := (sound s own).2 c hc; exact ⟨x.2, e ▸ mem⟩
  · have listed : row ∈ Sides.every := by rcases row with ⟨_ | _, _ | _, _ | _, _ | _⟩ <;> decide
    obtain ⟨x, mem, e⟩ := (every row listed).resolve_left (by simp [allowed]); exact ⟨x.2, e ▸ mem⟩

theorem wirings_spec {b : Block} {rows : Cell → Sides} (meets : ∀ c step, (rows c).meets step (rows (plus c step)) = true) :
    ∀ places chosen, k.wirings b places chosen = true → (∀ e ∈ chosen, rows e.1 = e.2) →
    (∀ c ∈ places, ∃ own, (rows c, own) ∈ (k.tile b c).solutions) →
    ∃ s ∈ b.solutions, (∀ e ∈ chosen, entryAt s.2 .none e.1 = e.2) ∧ ∀ c ∈ places, rows c = entryAt s.2 .none c
  | [], chosen, h, _, _ => by
    obtain ⟨s, mem, all⟩ := List.any_eq_true.1 h
    exact ⟨s, mem, fun e mem => by simpa using List.all_eq_true.1 all e mem, by simp⟩
  | c :: rest, chosen, h, right, listed => by
    obtain ⟨own, mem⟩ := listed c (by simp)
    have h := List.all_eq_true.1 h (rows c) (List.mem_eraseDups.2 (List.mem_map.2 ⟨_, mem, rfl⟩))
    have calm (step) : ((chosen.take k.place.columns).lookup (plus c step)).any (!(rows c).meets step ·) = false := by
      cases e : (chosen.take k.place.columns).lookup (plus c step) with
      | none => rfl
      | some row => have := right _ (List.mem_of_mem_take (mem_of_lookup e)); simp only at this; simp [← this, meets]
    simp only [calm, Bool.false_or] at h
    obtain ⟨s, mem, kept, same⟩ := wirings_spec meets rest _ h (by grind) (by grind)
    exact ⟨s, mem, by grind, by have := kept (c, rows c) (by simp); grind⟩

/-- The tiles of blocks with these jobs. -/
def tilesOf (k : Kit) (jobs : Cell → Option Job) (p : Cell) : Tile := k.tile (k.block (jobs (k.place.place p))) (k.place.inner p)

theorem tilesOf_own {jobs c} (h : k.place.holds c = true) (b) :
    k.tilesOf jobs (plus (k.place.corner b) c) = k.tile (k.block (jobs b)) c := by
  rw [tilesOf, Pitch.place_own h, Pitch.inner_plus, Pitch.inner_own h]

theorem Passes.layout (h : k.Passes) {jobs : Cell → Option Job} (joined : Joined fun b => ports (jobs b)) : Layout k (k.tilesOf jobs) :=
  ⟨h, fun p => (h.does _).mem _ (Pitch.holds_inner h.placed p),
    (h.joined_iff (fun b => (h.does (jobs b)).ports) fun b c own => by rw [tilesOf_own own]).2 joined⟩

/-- The mines give each block a solution that it lists, with these values at its ports. -/
def Shows (k : Kit) (jobs : Cell → Option Job) (mines : Mines) (outer : Cell → Sides) : Prop :=
  ∀ b, ∃ rows, (outer b, rows) ∈ (k.block (jobs b)).solutions ∧
    ∀ c, k.place.holds c = true → k.rowsOf (k.tilesOf jobs) mines (plus (k.place.corner b) c) = entryAt rows .none c

theorem Layout.toBlocks {jobs mines} (l : Layout k (k.tilesOf jobs)) (solves : Solves k.game (k.board (k.tilesOf jobs)) mines) :
    ∃ outer, Joined outer ∧ (∀ b, allows (jobs b) (outer b) = true) ∧ Shows k jobs mines outer := by
  have each (b) := wirings_spec (k := k) (rows := fun c => k.rowsOf (k.tilesOf jobs) mines (plus (k.place.corner b) c))
    (fun c step => by rw [← plus_assoc]; exact (l.rows_joined mines).meets _ _) _ _ (l.passes.does (jobs b)).complete (by simp)
    fun c mem => by
      obtain ⟨s, own, _⟩ := l.restrict solves (plus (k.place.corner b) c)
      exact ⟨s, by rwa [tilesOf_own (Pitch.mem_cells.1 mem)] at own⟩
  obtain ⟨s, facts⟩ := Classical.axiomOfChoice each
  have sound (b) := (l.passes.does (jobs b)).sound _ (facts b).1
  have same (b c) (own : k.place.holds c = true) := (facts b).2.2 c (Pitch.mem_cells.2 own)
  exact ⟨fun b => (s b).1, (l.passes.joined_iff (fun b => (sound b).2.1) same).1 (l.rows_joined mines),
    fun b => (sound b).1, fun b => ⟨_, (facts b).1, same b⟩⟩

theorem Layout.ofBlocks {jobs outer} (l : Layout k (k.tilesOf jobs)) (joined : Joined outer)
    (allowed : ∀ b, allows (jobs b) (outer b) = true) :
    ∃ mines, Solves k.game (k.board (k.tilesOf jobs)) mines ∧ Shows k jobs mines outer := by
  obtain ⟨inner, mem⟩ := Classical.axiomOfChoice fun b => (l.passes.does (jobs b)).every _ (allowed b)
  have sound (b) := (l.passes.does (jobs b)).sound _ (mem b)
  let rows (p : Cell) := entryAt (inner (k.place.place p)) Sides.none (k.place.inner p)
  have same (b c) (own : k.place.holds c = true) : rows (plus (k.place.corner b) c) = entryAt (inner b) .none c := by
    simp only [rows, Pitch.place_own own, Pitch.inner_plus, Pitch.inner_own own]
  obtain ⟨mines, solves, e⟩ := l.glue ((l.passes.joined_iff (fun b => (sound b).2.1) same).2 joined)
    fun p => (sound _).2.2 _ (Pitch.holds_inner l.passes.placed p)
  exact ⟨mines, solves, fun b => ⟨_, mem b, e ▸ same b⟩⟩

end Kit
