import Tiles
/-! Blocks: the ways to give values to the joints between tiles are those between blocks that each job allows. -/

namespace Kit
variable {k : Kit}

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
  · obtain ⟨x, mem, e⟩ := (every row row.mem_every).resolve_left (by simp [allowed]); exact ⟨x.2, e ▸ mem⟩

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
