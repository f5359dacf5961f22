import Frame
/-! The induction: the values that the jobs of a formula allow at the joints are those of its models. -/

namespace Formula
variable (f : Formula)

/-- Clause i names a variable before j; and one from j on. -/
def earlier (i j : Nat) : Bool := ∃ k < j, (f.says i k).isSome
def onward (i j : Nat) : Bool := ∃ k < f.variables, j ≤ k ∧ (f.says i k).isSome

theorem earlier_zero (i) : f.earlier i 0 = false := by simp [earlier]
theorem met_zero (values i) : f.met values i 0 = false := by simp [met]
theorem onward_end (i) : f.onward i f.variables = false := by simp [onward]; omega
theorem earlier_succ (i j) : f.earlier i (j + 1) = (f.earlier i j || (f.says i j).isSome) := by
  rw [Bool.eq_iff_iff]; simp only [earlier, Bool.or_eq_true, decide_eq_true_eq, Nat.exists_lt_succ_right]
theorem met_succ (values i j) : f.met values i (j + 1) = (f.met values i j || f.says i j == some (values j)) := by
  rw [Bool.eq_iff_iff]; simp only [met, Bool.or_eq_true, decide_eq_true_eq, Nat.exists_lt_succ_right, beq_iff_eq]
theorem onward_succ (i) {j} (h : j < f.variables) : f.onward i j = ((f.says i j).isSome || f.onward i (j + 1)) := by
  rw [Bool.eq_iff_iff]; simp only [onward, Bool.or_eq_true, decide_eq_true_eq]
  constructor
  · rintro ⟨k, _, _, _⟩
    by_cases e : k = j
    · exact .inl (e ▸ ‹_›)
    · exact .inr ⟨k, ‹_›, by omega, ‹_›⟩
  · rintro (_ | ⟨k, _, _, _⟩)
    · exact ⟨j, h, by omega, ‹_›⟩
    · exact ⟨k, ‹_›, by omega, ‹_›⟩
theorem earlier_of_met {values i j} (h : f.met values i j = true) : f.earlier i j = true := by
  simp only [met, earlier, decide_eq_true_eq] at *; grind
theorem met_of_last {values i j} (h : f.met values i f.variables = true) (last : f.onward i j = false) : f.met values i j = true := by
  simp only [met, onward, decide_eq_true_eq, decide_eq_false_iff_not] at *
  obtain ⟨k, _, e⟩ := h
  exact ⟨k, Nat.lt_of_not_le fun _ => last ⟨k, ‹_›, ‹_›, by simp [e]⟩, e⟩

theorem job_source {j : Nat} (h : j < f.variables) : f.job (0, j) = some .source := by
  simp only [job]; rw [if_neg (by omega)]; rfl
theorem job_sink {j : Nat} (h : j < f.variables) : f.job ((f.clauses : Int) + 1, j) = some .sink := by
  simp only [job]; rw [if_neg (by omega), if_neg (by omega)]; simp
theorem job_entry {i j : Nat} (hi : i < f.clauses) (hj : j < f.variables) :
    f.job ((i : Int) + 1, j) = some (.entry (f.earlier i j) (f.says i j) (f.onward i (j + 1))) := by
  simp only [job]; rw [if_neg (by omega), if_neg (by omega), if_neg (by omega)]
  simp [earlier, onward, Nat.add_one_le_iff]
theorem job_none {r c : Int} (h : r < 0 ∨ f.clauses + 1 < r ∨ c < 0 ∨ f.variables ≤ c) : f.job (r, c) = none := by
  simp only [job]; rw [if_pos h]

@[elab_as_elim] theorem job_cases {motive : Cell → Prop}
    (outside : ∀ r c : Int, r < 0 ∨ f.clauses + 1 < r ∨ c < 0 ∨ f.variables ≤ c → motive (r, c))
    (source : ∀ j < f.variables, motive (0, (j : Nat)))
    (sink : ∀ j < f.variables, motive ((f.clauses : Int) + 1, (j : Nat)))
    (entry : ∀ i < f.clauses, ∀ j < f.variables, motive (((i : Nat) : Int) + 1, (j : Nat))) : ∀ b, motive b := by
  rintro ⟨r, c⟩
  by_cases h : r < 0 ∨ f.clauses + 1 < r ∨ c < 0 ∨ f.variables ≤ c
  · exact outside r c h
  obtain ⟨j, rfl⟩ : ∃ j : Nat, c = j := ⟨c.toNat, by omega⟩
  by_cases e : r = 0
  · exact e ▸ source j (by omega)
  by_cases e : r = f.clauses + 1
  · exact e ▸ sink j (by omega)
  obtain ⟨i, rfl⟩ : ∃ i : Nat, r = i + 1 := ⟨(r - 1).toNat, by omega⟩
  exact entry i (by omega) j (by omega)

/-- Whether a wire enters this block from the left, and from the top. -/
def hasLeft (b : Cell) : Bool := 0 < b.1 && b.1 ≤ f.clauses && f.earlier (b.1 - 1).toNat b.2.toNat && f.onward (b.1 - 1).toNat b.2.toNat
def hasTop (b : Cell) : Bool := 0 < b.1 && b.1 ≤ f.clauses + 1 && 0 ≤ b.2 && b.2 < f.variables

theorem ports_job : ∀ b, ports (f.job b) = ⟨f.hasLeft b, f.hasTop b, f.hasLeft (plus b (0, 1)), f.hasTop (plus b (1, 0))⟩ := by
  have past (i j) (h : f.variables ≤ j) : f.onward i j = false := by simp [onward]; omega
  intro b; refine f.job_cases ?_ ?_ ?_ ?_ b
  · intro r c h
    have (c' : Int) (_ : c' = c ∨ c' = c + 1) : f.hasLeft (r, c') = false := by
      rcases h with _ | _ | _ | _
      · simp [hasLeft]; omega
      · simp [hasLeft]; omega
      · simp [hasLeft, show c'.toNat = 0 by omega, earlier_zero]
      · simp [hasLeft, past _ c'.toNat (by omega)]
    simp [f.job_none h, ports, Sides.none, plus, this, hasTop]; omega
  · intro j h; simp [f.job_source h, ports, hasLeft, hasTop, plus]; omega
  · intro j h; simp [f.job_sink h, ports, hasLeft, hasTop, plus]; omega
  · intro i hi j hj
    have : (0 : Int) < i + 1 ∧ (i : Int) + 1 ≤ f.clauses := by omega
    simp [f.job_entry hi hj, ports, hasLeft, hasTop, plus, this, earlier_succ, f.onward_succ i hj]; omega

theorem ports_joined : Joined fun b => ports (f.job b) := by intro b; simp [ports_job]

/-- The values at the ports of each block. -/
def wires (values : Nat → Bool) (b : Cell) : Sides :=
  signals (f.job b) (f.met values (b.1 - 1).toNat b.2.toNat) (values b.2.toNat)

theorem wires_entry (values) {i j : Nat} (hi : i < f.clauses) (hj : j < f.variables) : f.wires values ((i : Int) + 1, j) =
    ⟨f.onward i j && f.met values i j, values j, f.onward i (j + 1) && f.met values i (j + 1), values j⟩ := by
  have := @earlier_of_met f values i j
  simp only [wires, f.job_entry hi hj, signals, ports, Int.add_sub_cancel, Int.toNat_natCast, met_succ, f.onward_succ i hj]
  generalize f.met values i j = a, f.earlier i j = b, f.onward i (j + 1) = c, f.says i j = d, values j = e at this
  revert this; rcases d with _ | _ | _ <;> revert a b c e <;> decide

theorem wires_joined (values) : Joined (f.wires values) := by
  intro b
  have ports := f.ports_joined b
  constructor
  · show _ = (_ && _)
    rw [← ports.1]; clear ports; revert b
    intro b; refine f.job_cases ?_ ?_ ?_ ?_ b
    · intro r c h; simp [wires, signals, f.job_none h, ports, Sides.none]
    · intro j h; simp [wires, signals, f.job_source h, ports]
    · intro j h; simp [wires, signals, f.job_sink h, ports]
    · intro i hi j hj
      have := @earlier_of_met f values i (j + 1)
      simp [f.wires_entry values hi hj, f.job_entry hi hj, ports, plus, ← earlier_succ]; grind
  · simp only at ports; simp [wires, signals, ports.2, plus]

theorem wires_allowed {values} (model : f.Model values) : ∀ b, allows (f.job b) (f.wires values b) = true := by
  intro b; refine f.job_cases ?_ ?_ ?_ ?_ b
  · intro r c h; simp [wires, f.job_none h, allows, signals, ports, Sides.none]
  · intro j h; simp [wires, f.job_source h, allows, signals, ports]
  · intro j h; simp [wires, f.job_sink h, allows, signals, ports]
  · intro i hi j hj
    have h := @earlier_of_met f values i j
    have h' := f.met_of_last (j := j + 1) (model i hi)
    simp only [f.wires_entry values hi hj, f.job_entry hi hj, met_succ, f.onward_succ i hj] at h' ⊢
    generalize f.met values i j = a, f.earlier i j = b, f.onward i (j + 1) = c, f.says i j = d, values j = e at h h'
    revert h h'; rcases d with _ | _ | _ <;> revert a b c e <;> decide

/-- Whatever the jobs allow is the wiring of a model. -/
theorem of_allowed (full : f.NoEmptyClause) {outer : Cell → Sides} {values : Nat → Bool} (joined : Joined outer)
    (allowed : ∀ b, allows (f.job b) (outer b) = true) (starts : ∀ j < f.variables, (outer (0, (j : Nat))).bottom = values j) :
    f.Model values ∧ outer = f.wires values := by
  have shape (b) : outer b = signals (f.job b) (outer b).left ((outer b).top || (outer b).bottom) := by
    have := allowed b; simp only [allows, Bool.and_eq_true, beq_iff_eq] at this; exact this.1
  have bottom (i : Nat) (hi : i ≤ f.clauses) (j) (hj : j < f.variables) : (outer (i, (j : Nat))).bottom = values j := by
    induction i with
    | zero => exact starts j hj
    | succ i before =>
      have joint := (joined (i, (j : Nat))).2
      have := shape ((i : Int) + 1, (j : Nat))
      rw [f.job_entry hi hj] at this
      have top := congrArg Sides.top this; have := congrArg Sides.bottom this
      have before := before (by omega)
      simp only [plus, Int.add_zero, signals, ports, Bool.true_and] at joint top this
      rw [Int.natCast_add_one, this, ← top, ← joint, before]
  have top (i : Nat) (hi : i ≤ f.clauses) (j) (hj : j < f.variables) : (outer ((i : Int) + 1, (j : Nat))).top = values j := by
    simpa [plus, bottom i hi j hj] using (joined (i, (j : Nat))).2.symm
  have left (i) (hi : i < f.clauses) (j) (hj : j ≤ f.variables) :
      (outer (((i : Nat) : Int) + 1, (j : Nat))).left = (f.onward i j && f.met values i j) ∧
      (f.earlier i j = true → f.onward i j = false → f.met values i j = true) := by
    induction j with
    | zero =>
      have := congrArg Sides.left (shape ((i : Int) + 1, 0))
      simp only [signals, ports_job, hasLeft, Int.toNat_zero, earlier_zero] at this
      simpa [met_zero, earlier_zero] using this
    | succ j before =>
      have before := before (by omega)
      have joint := (joined ((i : Int) + 1, (j : Nat))).1
      have own := allowed ((i : Int) + 1, (j : Nat))
      have top := top i (by omega) j hj
      have sofar := @earlier_of_met f values i j
      simp only [plus, Int.add_zero] at joint
      rw [f.job_entry hi hj] at own
      rw [f.onward_succ i hj] at before
      rw [Int.natCast_add_one, ← joint, met_succ, earlier_succ]
      clear joint
      generalize outer ((i : Int) + 1, (j : Nat)) = row, f.met values i j = a, f.earlier i j = b, f.onward i (j + 1) = c,
        f.says i j = d, values j = e at before own top sofar
      obtain ⟨l, t, r, bt⟩ := row
      obtain ⟨rfl, before⟩ := before
      cases top
      revert before own sofar; rcases d with _ | _ | _ <;> revert a b c t r bt <;> decide
  refine ⟨fun i hi => (left i hi _ (Nat.le_refl _)).2 (by simpa [earlier] using full i hi) (f.onward_end i), funext ?_⟩
  intro b; refine f.job_cases ?_ ?_ ?_ ?_ b
  · intro r c h; rw [shape]; simp [wires, f.job_none h, signals, ports, Sides.none]
  · intro j h
    have := congrArg Sides.bottom (shape (0, (j : Nat)))
    rw [starts j h] at this; rw [shape]
    simp only [wires, f.job_source h, signals, ports, Bool.true_and, starts j h] at this ⊢; simp [← this]
  · intro j h
    have := congrArg Sides.top (shape ((f.clauses : Int) + 1, (j : Nat)))
    have top := top _ (Nat.le_refl _) j h
    rw [shape]
    simp only [wires, f.job_sink h, signals, ports, Bool.true_and, top] at this ⊢; simp [← this]
  · intro i hi j hj
    have below := bottom (i + 1) hi j hj
    have joint := (joined ((i : Int) + 1, (j : Nat))).1
    have right := (left i hi (j + 1) hj).1
    simp only [plus, Int.add_zero, Int.natCast_add_one] at joint right below
    rw [f.wires_entry values hi hj, ← right, ← joint, ← (left i hi j (by omega)).1]
    have := top i (by omega) j hj
    generalize outer ((i : Int) + 1, (j : Nat)) = row at this below
    cases row; cases this; cases below; rfl

end Formula
