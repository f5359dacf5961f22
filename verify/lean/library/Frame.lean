import Basics
/-! What holds of any places and blocks, whether a tile takes one place or several. -/

/-- Neighbours agree on the side that they share. -/
def Joined (sides : Cell → Sides) : Prop :=
  ∀ p, (sides p).right = (sides (plus p (0, 1))).left ∧ (sides p).bottom = (sides (plus p (1, 0))).top

theorem Joined.meets {sides} (h : Joined sides) (p step : Cell) : (sides p).meets step (sides (plus p step)) = true := by
  have back : plus (plus p (0, -1)) (0, 1) = p ∧ plus (plus p (-1, 0)) (1, 0) = p := by
    simp [plus, Int.add_assoc]
  have := h p; have := h (plus p (0, -1)); have := h (plus p (-1, 0))
  unfold Sides.meets; grind

theorem mem_of_lookup [BEq α] [LawfulBEq α] {list : List (α × β)} {a b} (h : list.lookup a = some b) : (a, b) ∈ list := by
  obtain ⟨_, _, rfl, _⟩ := List.lookup_eq_some_iff.1 h; simp

/-- The two ports of a joint are one cell. -/
theorem Joined.read {ports} (joined : Joined ports) (pitch : Pitch) (mines : Mines) :
    Joined fun p => pitch.read (ports p) fun c => mines (plus (pitch.corner p) c) := by
  intro p
  simp only [Pitch.read, (joined p).1, (joined p).2]
  constructor <;> congr 2 <;> simp [plus, Pitch.corner, Int.add_mul] <;> omega

/-- Where the values of the ports are known, they are those of the mines. -/
theorem Agrees.read {mines origin ports} {p : Partial} {pitch : Pitch} (agrees : Agrees mines origin p)
    (most : pitch.read ports (p · == some true) = pitch.read ports (p · != some false)) :
    pitch.read ports (p · == some true) = pitch.read ports fun c => mines (plus origin c) := by
  have side (port : Bool) (c : Cell) (e : (port && p c == some true) = (port && p c != some false)) :
      (port && p c == some true) = (port && mines (plus origin c)) := by
    cases g : p c with
    | none => cases port <;> simp [g] at e ⊢
    | some v => rw [agrees c v g]; simp
  simp only [Pitch.read, Sides.mk.injEq] at most ⊢
  exact ⟨side _ _ most.1, side _ _ most.2.1, side _ _ most.2.2.1, side _ _ most.2.2.2⟩

theorem mem_every (job : Option Job) : job ∈ Job.every := by
  rcases job with _ | _ | _ | ⟨_ | _, _ | _ | _, _ | _⟩ <;> decide

theorem lookup_one [DecidableEq α] {solutions : List (Sides × α)} (h : hasOneEach solutions = true) {row s}
    (mem : (row, s) ∈ solutions) : solutions.lookup row = some s := by
  simpa using List.all_eq_true.1 h _ mem

theorem Sides.mem_every (row : Sides) : row ∈ Sides.every := by rcases row with ⟨_ | _, _ | _, _ | _, _ | _⟩ <;> decide

theorem Solves.unflagged {game board mines} (solves : Solves game board mines) : Solves game (unflagged board) mines := by
  intro c
  obtain ⟨known, clue, windows⟩ := solves c
  constructor <;> simp only [_root_.unflagged] <;> grind

namespace Frame
variable {k : Frame}

theorem Regular.positive (h : k.Regular) : k.cell.Positive := by
  have := h.regular; simp only [isRegular, Bool.and_eq_true, decide_eq_true_eq] at this
  exact ⟨this.1.1.1.1, this.1.1.1.2⟩

theorem Regular.rule (h : k.Regular) (p c : Cell) : k.game.rule (plus (k.cell.corner p) c) = k.game.rule c := by
  have := h.regular; simp only [isRegular, Bool.and_eq_true, beq_iff_eq] at this
  have even (a x n : Int) (h : a * n % 2 = 0) : a * (x * n) % 2 = 0 := by
    rw [Int.mul_left_comm, Int.mul_emod, h]; simp
  have down := even _ p.1 _ this.1.2; have across := even _ p.2 _ this.2
  simp only [Game.rule, plus, Pitch.corner, Int.mul_add]
  split <;> split <;> first | rfl | omega

theorem Regular.wire (h : k.Regular) : k.place.holds (k.place.wireRow, k.place.wireColumn) = true := by
  have := h.regular; simp only [isRegular, Bool.and_eq_true] at this; exact this.1.1.2

theorem Regular.placed (h : k.Regular) : k.place.Positive := by
  have := Pitch.holds_iff.1 h.wire; constructor <;> simp at this <;> omega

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
theorem Regular.joined_iff (h : k.Regular) {sides outer : Cell → Sides} {inner : Cell → Cell → Sides}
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

theorem Regular.blocked (h : k.Regular) : k.pitch.Positive :=
  ⟨Nat.mul_pos h.placed.1 h.positive.1, Nat.mul_pos h.placed.2 h.positive.2⟩

theorem corner_block (b : Cell) : k.pitch.corner b = k.cell.corner (k.place.corner b) := by
  simp [pitch, Pitch.corner, Int.mul_assoc]

/-- A cell of a block, as a cell of one of its tiles. -/
theorem in_tile (b c : Cell) :
    plus (k.pitch.corner b) c = plus (k.cell.corner (plus (k.place.corner b) (k.cell.place c))) (k.cell.inner c) := by
  rw [Pitch.corner_plus, plus_assoc, Pitch.split, corner_block]

theorem Regular.holds_place (h : k.Regular) {c} (own : k.pitch.holds c = true) : k.place.holds (k.cell.place c) = true := by
  obtain ⟨_, _⟩ := h.positive
  obtain ⟨a, b, c, d⟩ := Pitch.holds_iff.1 own
  simp only [pitch, Int.natCast_mul] at b d
  exact Pitch.holds_iff.2 ⟨Int.ediv_nonneg a (by omega), Int.ediv_lt_of_lt_mul (by omega) b,
    Int.ediv_nonneg c (by omega), Int.ediv_lt_of_lt_mul (by omega) d⟩

theorem block_own {c} (own : k.pitch.holds c = true) (b) :
    blockOf k.pitch.rows k.pitch.columns (plus (k.pitch.corner b) c) = b ∧ within k.pitch.rows k.pitch.columns (plus (k.pitch.corner b) c) = c :=
  ⟨Pitch.place_own own b, (Pitch.inner_plus b c).trans (Pitch.inner_own own)⟩

/-- A condition that a tile draws holds in each solution, whether the known mines are shown or covered. -/
theorem Regular.condition (h : k.Regular) {board : Board} {expected : Expected} {flags mines p look found}
    (solves : Solves k.game (bif flags then board else unflagged board) mines)
    (shown : ∀ c kind, expected c = some (some kind) → board (plus (k.cell.corner p) c) = kind)
    (e : k.game.condition expected look = some found) : Holds found.2 mines (plus (k.cell.corner p) found.1) := by
  generalize seen : (bif flags then board else unflagged board) = b at solves
  have same (c) : b c = if board c = .mine ∧ flags = false then .covered else board c := by
    subst seen; cases flags <;> simp [unflagged]
  have drawn {c} (h : expected.isDrawn c = true) : b (plus (k.cell.corner p) c) ≠ .outside := by
    unfold Expected.isDrawn at h
    split at h
    next e => have := shown _ _ e; have := same (plus (k.cell.corner p) c); grind
    · simp at h
  obtain ⟨d, which⟩ := look
  have at_ := solves (plus (k.cell.corner p) d)
  cases which <;> simp only [Game.condition] at e <;> split at e <;> try simp at e; done
  next n expects =>
    cases e
    have := at_.clue n (by rw [same, shown _ _ expects]; simp)
    rwa [h.rule] at this
  next w listed =>
    rw [cond_eq_ite] at e
    split at e <;> cases e
    rename_i all
    simp only [Bool.and_eq_true, List.all_eq_true] at all
    exact at_.windows (drawn all.1) w (by rw [h.rule]; exact List.mem_of_getElem? listed)
      fun step mem => by rw [plus_assoc]; exact drawn (all.2 step mem)

/-- The port of the source in column j is the signal. -/
theorem Regular.signal_eq (h : k.Regular) {rows own : Cell → Sides} {outer : Sides} {mines : Mines} {j : Nat}
    (values : k.isFramed rows outer = true) (framed : k.isFramed own (ports (some .source)) = true)
    (same : ∀ c, k.place.holds c = true →
      rows c = k.cell.read (own c) fun d => mines (plus (k.cell.corner (plus (k.place.corner (0, j)) c)) d)) :
    outer.bottom = mines (plus (0, j * k.pitch.columns) k.signal) := by
  have wire := Pitch.holds_iff.1 h.wire
  have inside : k.place.holds (k.place.rows - 1, k.place.wireColumn) = true := Pitch.holds_iff.2 (by simp at wire ⊢; omega)
  have value := (framed_iff.1 values _ inside).2.2.2
  have port := (framed_iff.1 framed _ inside).2.2.2
  simp only [if_true, BEq.rfl, Bool.true_and, ports] at value port
  rw [← value, same _ inside]
  simp only [Pitch.read, port, Bool.true_and, signal, Pitch.corner_plus, plus_assoc, ← corner_block]
  simp [Pitch.corner]

end Frame
