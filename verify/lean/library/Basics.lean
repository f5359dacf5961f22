import Checker
/-! Arithmetic of cells, and that partial knowledge and the search mean what they should. -/

theorem plus_assoc (a b c : Cell) : plus (plus a b) c = plus a (plus b c) := by simp [plus, Int.add_assoc]

namespace Pitch
variable {p : Pitch}

theorem holds_iff {c : Cell} : p.holds c = true ↔ 0 ≤ c.1 ∧ c.1 < p.rows ∧ 0 ≤ c.2 ∧ c.2 < p.columns := by
  simp [holds, and_assoc]

theorem mem_cells {c : Cell} : c ∈ p.cells ↔ p.holds c = true := by
  obtain ⟨r, c⟩ := c
  simp only [cells, List.mem_flatMap, List.mem_map, List.mem_range, holds_iff, Prod.mk.injEq, Int.ofNat_eq_natCast]
  constructor
  · rintro ⟨a, _, b, _, _, _⟩; omega
  · intro h; exact ⟨r.toNat, by omega, c.toNat, by omega, by omega, by omega⟩

def Positive (p : Pitch) : Prop := 0 < p.rows ∧ 0 < p.columns

theorem split (p : Pitch) (c : Cell) : plus (p.corner (p.place c)) (p.inner c) = c := by
  simp [plus, corner, place, inner, blockOf, within, Int.ediv_mul_add_emod]

theorem holds_inner (h : p.Positive) (c : Cell) : p.holds (p.inner c) = true := by
  obtain ⟨_, _⟩ := h
  exact holds_iff.2 ⟨Int.emod_nonneg _ (by omega), Int.emod_lt_of_pos _ (by omega),
    Int.emod_nonneg _ (by omega), Int.emod_lt_of_pos _ (by omega)⟩

/-- Every cell lies in some place. -/
theorem cases (h : p.Positive) (c : Cell) : ∃ at_ q, p.holds q = true ∧ c = plus (p.corner at_) q :=
  ⟨_, _, holds_inner h c, (split p c).symm⟩

theorem place_plus (h : p.Positive) (at_ c : Cell) : p.place (plus (p.corner at_) c) = plus at_ (p.place c) := by
  obtain ⟨_, _⟩ := h
  simp only [place, blockOf, plus, corner]
  rw [Int.mul_add_ediv_right _ _ (by omega), Int.mul_add_ediv_right _ _ (by omega)]

theorem inner_plus (at_ c : Cell) : p.inner (plus (p.corner at_) c) = p.inner c := by
  simp [inner, within, plus, corner]

theorem inner_own {c : Cell} (h : p.holds c = true) : p.inner c = c := by
  obtain ⟨a, b, c, d⟩ := holds_iff.1 h
  simp [inner, within, Int.emod_eq_of_lt a b, Int.emod_eq_of_lt c d]

theorem place_own {c : Cell} (h : p.holds c = true) (at_ : Cell) : p.place (plus (p.corner at_) c) = at_ := by
  obtain ⟨a, b, c, d⟩ := holds_iff.1 h
  rw [place_plus ⟨by omega, by omega⟩]
  simp [place, blockOf, plus, Int.ediv_eq_zero_of_lt a b, Int.ediv_eq_zero_of_lt c d]

theorem corner_plus (a b : Cell) : p.corner (plus a b) = plus (p.corner a) (p.corner b) := by
  simp [corner, plus, Int.add_mul]

end Pitch

/-- The mines, seen from this origin, are as `p` knows them to be. -/
def Agrees (mines : Mines) (origin : Cell) (p : Partial) : Prop := ∀ c value, p c = some value → mines (plus origin c) = value

theorem Agrees.around {mines origin} {p : Partial} (h : Agrees mines origin p) (centre) : Agrees mines (plus origin centre) (p.around centre) :=
  fun _ _ known => by rw [plus_assoc]; exact h _ _ known

theorem reachable_spec {mines centre around} (h : Agrees mines centre around) : ∀ terms,
    ∃ n : Nat, n = total mines centre terms + deficit terms ∧ (reachable around terms).testBit n = true
  | [] => ⟨0, rfl, Nat.testBit_one_zero⟩
  | (step, weight) :: rest => by
    obtain ⟨n, e, has⟩ := reachable_spec h rest
    have sum : deficit ((step, weight) :: rest) = (-weight).toNat + deficit rest := rfl
    refine ⟨n + (if mines (plus centre step) then weight.toNat else (-weight).toNat), by simp only [total, sum]; split <;> omega, ?_⟩
    have unfolded : reachable around ((step, weight) :: rest) = (around step).rec
      (reachable around rest <<< weight.toNat ||| reachable around rest <<< (-weight).toNat)
      fun value => value.rec (reachable around rest <<< (-weight).toNat) (reachable around rest <<< weight.toNat) := rfl
    rw [unfolded]
    rcases known : around step with _ | value
    · cases mines (plus centre step) <;> simp [has]
    · rw [h _ _ known]; cases value <;> simp [has]

theorem Count.bits_spec (count : Count) (n : Nat) : count.bits.testBit n = true ↔ (n - deficit count.terms : Int) ∈ count.allowed := by
  unfold Count.bits
  induction count.allowed with
  | nil => simp
  | cons a rest before =>
    rw [List.foldr_cons, List.mem_cons, ← before]
    split
    · simp only [Nat.testBit_or, Nat.testBit_two_pow, Bool.or_eq_true, decide_eq_true_eq]
      rw [Or.comm]; exact or_congr_left (by omega)
    · exact ⟨.inr, fun h => h.resolve_left (by omega)⟩

theorem mayHold_of_holds {mines centre around condition} (h : Agrees mines centre around)
    (holds : Holds condition mines centre) : mayHold condition around = true := by
  obtain ⟨count, mem, allowed⟩ := holds
  obtain ⟨n, e, has⟩ := reachable_spec h count.terms
  have both : (reachable around count.terms &&& count.bits).testBit n = true := by
    rw [Nat.testBit_and, has, (count.bits_spec n).2 (by rwa [e, Int.add_sub_cancel])]; rfl
  exact List.any_eq_true.2 ⟨count, mem, Nat.ble_eq_true_of_le (Nat.le_trans Nat.one_le_two_pow (Nat.ge_two_pow_of_testBit both))⟩

theorem holds_of_mustHold {mines centre around condition} (h : Agrees mines centre around)
    (must : mustHold condition around = true) : Holds condition mines centre := by
  obtain ⟨count, mem, passes⟩ := List.any_eq_true.1 must
  obtain ⟨n, e, has⟩ := reachable_spec h count.terms
  have same : reachable around count.terms ||| count.bits = count.bits := Nat.eq_of_beq_eq_true passes
  have := (count.bits_spec n).1 (by rw [← same, Nat.testBit_or, has]; rfl)
  exact ⟨count, mem, by rwa [e, Int.add_sub_cancel] at this⟩

theorem Known.get_eq (k : Known) (c) : k.get c = match bit c with
    | some i => bif hasBit k.mines i then some true else bif hasBit k.safe i then some false else none
    | none => none := by
  unfold Known.get Known.at
  rcases bit c with _ | i
  · rfl
  · dsimp only; cases hasBit k.mines i <;> cases hasBit k.safe i <;> rfl

theorem half_spec {most c i} (h : half most c = some i) : ∃ a b : Nat, c = ((a : Int) - 16, (b : Int) - 16) ∧ b ≤ most ∧ i = a * 128 + b := by
  obtain ⟨r, c⟩ := c
  simp only [half] at h
  split at h
  · rename_i a b _ _
    simp only [cond_eq_ite, Nat.ble_eq, Nat.add_eq, Nat.mul_eq, Int.ofNat_eq_natCast] at *
    split at h <;> simp at h
    exact ⟨a, b, by simp only [Prod.mk.injEq]; omega, ‹_›, h.symm⟩
  · simp at h

theorem Agrees.known {mines origin} {k : Known} (h : Agrees mines origin k.get) (centre) : Agrees mines (plus origin centre) (k.around centre) := by
  intro step value known
  refine h.around centre step value ?_
  unfold Known.around at known
  rcases one : half 95 centre with _ | i <;> rcases other : half 32 step with _ | j <;> rw [one, other] at known <;> try cases known
  obtain ⟨a, b, rfl, _, rfl⟩ := half_spec one
  obtain ⟨c, d, rfl, _, rfl⟩ := half_spec other
  have : bit (plus ((a : Int) - 16, (b : Int) - 16) ((c : Int) - 16, (d : Int) - 16)) = some (a * 128 + b + (c * 128 + d)) := by
    simp only [bit, plus, show (a : Int) - 16 + (c - 16) + 32 = .ofNat (a + c) by simp; omega,
      show (b : Int) - 16 + (d - 16) + 32 = .ofNat (b + d) by simp; omega, cond_eq_ite, Nat.ble_eq, Nat.add_eq, Nat.mul_eq]
    rw [if_pos (by omega)]; congr 1; omega
  simp only [Partial.around, Known.get, this]; exact known

theorem bit_spec {c : Cell} {i} (h : bit c = some i) : c = (((i / 128 : Nat) : Int) - 32, ((i % 128 : Nat) : Int) - 32) := by
  obtain ⟨r, c⟩ := c
  simp only [bit] at h
  split at h
  · rename_i a b _ _
    simp only [cond_eq_ite, Nat.ble_eq, Nat.add_eq, Nat.mul_eq, Int.ofNat_eq_natCast] at *
    split at h <;> simp at h
    simp only [Prod.mk.injEq]; omega
  · simp at h

theorem hasBit_eq (set i : Nat) : hasBit set i = set.testBit i := by
  show Nat.beq (set >>> i &&& 1) 1 = _
  rw [Bool.eq_iff_iff]; simp [Nat.testBit, Nat.and_one_is_mod, Nat.one_and_eq_mod_two]

theorem hasBit_withCell {set c d i} (h : bit d = some i) : hasBit (withCell set c) i = (hasBit set i || c == d) := by
  unfold withCell
  split
  next j e =>
    rw [hasBit_eq, hasBit_eq]
    show (set ||| 1 <<< j).testBit i = _
    rw [Nat.testBit_or, Nat.one_shiftLeft, Nat.testBit_two_pow]
    congr 1
    rw [Bool.eq_iff_iff]; simp only [decide_eq_true_eq, beq_iff_eq]
    exact ⟨fun _ => by subst j; rw [bit_spec h, bit_spec e], fun _ => by simp_all⟩
  next e => have : c ≠ d := by rintro rfl; simp_all
            simp [this]

theorem mem_of_hasBit {d i} (h : bit d = some i) : ∀ (cells : List Cell) set,
    hasBit (cells.foldl withCell set) i = true → hasBit set i = true ∨ d ∈ cells
  | [], _, e => .inl e
  | c :: rest, set, e => by
    have := mem_of_hasBit h rest _ e
    rw [hasBit_withCell h] at this
    grind

theorem mem_of_known {s : Known} {cells : List Cell} {c value} (h : Nat.lor s.mines s.safe = cells.foldl withCell 0)
    (known : s.get c = some value) : c ∈ cells := by
  rw [Known.get_eq] at known
  split at known
  next i e =>
    have := mem_of_hasBit e cells 0
    rw [← h, show Nat.lor s.mines s.safe = s.mines ||| s.safe from rfl] at this
    simp only [hasBit_eq, Nat.testBit_or, Nat.zero_testBit] at this known
    grind
  · simp at known

theorem forced_eq (n next) : forced n next = next n := by cases n <;> rfl

theorem agrees_sets {mines origin} {someMines someSafe : List Cell} (h : ∀ c ∈ someMines, mines (plus origin c) = true)
    (h' : ∀ c ∈ someSafe, mines (plus origin c) = false) : Agrees mines origin (Known.get ⟨someMines.foldl withCell 0, someSafe.foldl withCell 0⟩) := by
  intro c value known
  rw [Known.get_eq] at known
  split at known
  next i e =>
    have := mem_of_hasBit e someMines 0; have := mem_of_hasBit e someSafe 0
    have : hasBit 0 i = false := by simp [hasBit_eq]
    grind
  · simp at known

theorem search_spec {mines origin solutions} : ∀ steps k, search solutions steps k = true → Agrees mines origin k.get →
    (∀ step ∈ steps, ∀ c ∈ step.2, Holds c.2 mines (plus origin c.1)) → ∃ s ∈ solutions, Agrees mines origin s.get
  | [], k, h, agrees, _ => ⟨k, by simpa [search] using h, agrees⟩
  | (cell, conditions) :: rest, k, h, agrees, valid => by
    have next (k : Known) (agrees : Agrees mines origin k.get)
        (h : (!(conditions.all fun c => mayHold c.2 (k.around c.1)) || search solutions rest k) = true) :
        ∃ s ∈ solutions, Agrees mines origin s.get := by
      rw [List.all_eq_true.2 fun c mem => mayHold_of_holds (agrees.known _) (valid _ (.head _) c mem)] at h
      exact search_spec rest k h agrees fun s mem => valid s (.tail _ mem)
    simp only [search, forced_eq, Bool.and_eq_true] at h
    cases e : mines (plus origin cell)
    case' true => refine next _ (fun c v known => ?_) h.1
    case' false => refine next _ (fun c v known => ?_) h.2
    all_goals
      have before := agrees c v
      rw [Known.get_eq] at known before
      cases b : bit c <;> simp only [b] at known before
      · simp at known
      · rw [hasBit_withCell b] at known; grind
