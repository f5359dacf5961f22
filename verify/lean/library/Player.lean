import Hardness
/-! The statements about what a player can deduce: `inference` and `solvability`. -/

namespace Formula
variable (f : Formula)

theorem met_iff {values i j} : f.met values i j = true ↔ ∃ k < j, f.says i k = some (values k) := by simp [met]

theorem orNotZ_full : f.orNotZ.NoEmptyClause := fun _ _ => ⟨f.variables, by simp [orNotZ]⟩

theorem orNotZ_met {values i} : f.orNotZ.met values i (f.variables + 1) = true ↔ f.met values i f.variables = true ∨ values f.variables = false := by
  simp only [met_iff, Nat.exists_lt_succ_right, orNotZ]; grind

theorem orNotZ_model {values} : f.orNotZ.Model values ↔ f.Model values ∨ values f.variables = false := by
  show (∀ i < f.clauses, f.orNotZ.met values i (f.variables + 1) = true) ↔ _
  simp only [orNotZ_met, Model]; grind

theorem Model.with_z {f : Formula} {values} (h : f.Model values) : f.Model fun j => j == f.variables || values j := by
  intro i hi; obtain ⟨j, lt, e⟩ := f.met_iff.1 (h i hi)
  exact f.met_iff.2 ⟨j, lt, by simp [e, Nat.ne_of_lt lt]⟩

/-- If the first formula has a model, each block meets each row that its job allows. -/
theorem meets_every_row (satisfiable : ∃ values, f.Model values) : ∀ b row, allows (f.orNotZ.job b) row = true →
    ∃ values, f.orNotZ.Model values ∧ f.orNotZ.wires values b = row := by
  obtain ⟨some_, model⟩ := satisfiable
  have z_true := f.orNotZ_model.2 (.inl model.with_z)
  have either (j value) : ∃ values, f.orNotZ.Model values ∧ values j = value := by
    by_cases e : j = f.variables ∧ value = true
    · exact ⟨_, z_true, by simp [e]⟩
    · exact ⟨fun i => i == j && value, f.orNotZ_model.2 (.inr (by grind)), by simp⟩
  suffices ∀ b row, allows (f.orNotZ.job b) row = true → ∃ values, f.orNotZ.Model values ∧ values b.2.toNat = (row.top || row.bottom) ∧
      ((ports (f.orNotZ.job b)).left = true → f.orNotZ.met values (b.1 - 1).toNat b.2.toNat = row.left) by
    intro b row allowed
    obtain ⟨values, model, value, met⟩ := this b row allowed
    simp only [allows, Bool.and_eq_true, beq_iff_eq] at allowed
    refine ⟨values, model, Eq.trans ?_ allowed.1.symm⟩
    simp only [wires, signals, value]
    cases e : (ports (f.orNotZ.job b)).left
    · rfl
    · rw [met e]
  intro b; refine f.orNotZ.job_cases ?_ ?_ ?_ ?_ b
  · intro r c h row _; simpa [f.orNotZ.job_none h, ports, Sides.none] using either _ _
  · intro j h row _; simpa [f.orNotZ.job_source h, ports] using either _ _
  · intro j h row _; simpa [f.orNotZ.job_sink h, ports] using either _ _
  · intro i hi j hj row allowed
    simp only [f.orNotZ.job_entry hi hj, Int.add_sub_cancel, Int.toNat_natCast, ports, Bool.and_eq_true] at allowed ⊢
    generalize given : (row.top || row.bottom) = value
    by_cases e : j = f.variables ∧ value = true
    · obtain ⟨rfl, rfl⟩ := e
      have last : f.orNotZ.onward i (f.variables + 1) = false := f.orNotZ.onward_end i
      have left : row.left = true := by
        rw [last, show f.orNotZ.says i f.variables = some false by simp [orNotZ]] at allowed
        generalize f.orNotZ.earlier i f.variables = a at allowed
        obtain ⟨l, t, r, b⟩ := row
        revert allowed given; revert l t r b a; decide
      refine ⟨_, z_true, by simp, fun _ => ?_⟩
      have := model.with_z i hi
      rw [left]; rw [met_iff] at *; simp only [orNotZ]; grind
    · have hj : j < f.variables + 1 := hj
      refine ⟨fun n => if n = j then value else if n < j then f.orNotZ.says i n == some row.left else false,
        f.orNotZ_model.2 (.inr (by grind)), by simp, fun ⟨earlier, _⟩ => ?_⟩
      simp only [Formula.earlier, decide_eq_true_eq] at earlier
      rw [Bool.eq_iff_iff, met_iff]
      constructor
      · rintro ⟨n, lt, says⟩
        rw [if_neg (by omega), if_pos lt] at says
        revert says; rcases f.orNotZ.says i n with _ | _ | _ <;> cases row.left <;> decide
      · intro left
        obtain ⟨n, lt, named⟩ := earlier
        refine ⟨n, lt, ?_⟩
        rw [if_neg (by omega), if_pos lt, left]
        revert named; rcases f.orNotZ.says i n with _ | _ | _ <;> decide

theorem no_only_literal (full : f.NoEmptyClause) : ∀ b, Kit.isOnlyLiteral (f.orNotZ.job b) = false := by
  intro b; refine f.orNotZ.job_cases ?_ ?_ ?_ ?_ b
  · intro r c h; rw [f.orNotZ.job_none h]; rfl
  · intro j h; rw [f.orNotZ.job_source h]; rfl
  · intro j h; rw [f.orNotZ.job_sink h]; rfl
  · intro i hi j hj
    obtain ⟨n, _, _⟩ := full i hi
    have : f.orNotZ.earlier i j = true ∨ f.orNotZ.onward i (j + 1) = true := by
      simp only [earlier, onward, decide_eq_true_eq]
      simp only [orNotZ] at hj ⊢
      by_cases j = f.variables
      · exact .inl ⟨n, by grind⟩
      · exact .inr ⟨f.variables, by grind⟩
    rw [f.orNotZ.job_entry hi hj]
    generalize f.orNotZ.earlier i j = a, f.orNotZ.onward i (j + 1) = b at this
    revert this; rcases f.orNotZ.says i j with _ | _ | _ <;> revert a b <;> decide

theorem orAllTrue_full : f.orAllTrue.NoEmptyClause := fun i _ => ⟨f.variables, by simp [orAllTrue, orNotZ]; split <;> rfl⟩

theorem orAllTrue_model {values} :
    f.orAllTrue.Model values ↔ if values f.variables then f.Model values else ∀ j < f.variables, values j = true := by
  have old {i} (h : i < f.clauses) : f.orAllTrue.met values i (f.variables + 1) = f.orNotZ.met values i (f.variables + 1) := by
    simp [met, orAllTrue, h]
  have new {j} (h : j < f.variables) : f.orAllTrue.met values (j + f.clauses) (f.variables + 1) = true ↔ values j = true ∨ values f.variables = true := by
    simp only [met_iff, orAllTrue, if_neg (show ¬ j + f.clauses < f.clauses by omega)]
    constructor
    · grind
    · rintro (_ | _)
      · exact ⟨j, by grind⟩
      · exact ⟨f.variables, by grind⟩
  show (∀ i < f.clauses + f.variables, f.orAllTrue.met values i (f.variables + 1) = true) ↔ _
  constructor
  · intro h
    split
    · intro i hi; have := h i (by omega); rw [old hi, orNotZ_met] at this; grind
    · intro j hj; have := (new hj).1 (h _ (by omega)); grind
  · intro h i hi
    by_cases e : i < f.clauses
    · rw [old e, orNotZ_met]; simp only [Model] at h; grind
    · obtain ⟨j, rfl⟩ : ∃ j, i = j + f.clauses := ⟨i - f.clauses, by omega⟩
      rw [new (by omega)]; have : j < f.variables := by omega
      grind

end Formula

namespace Kit
open Frame
variable {k : Kit}

theorem showsSignal_iff : k.showsSignal = true ↔ k.pitch.holds k.signal = true ∧ k.kind (k.block (some .source)) k.signal = .covered ∧
    (k.block (some .source)).opened.lookup k.signal = none := by
  simp only [showsSignal, Bool.and_eq_true, beq_iff_eq, Option.isNone_iff_eq_none, and_assoc]

theorem values_eq (mines) (j : Nat) : k.table.values mines j = mines (plus (k.pitch.corner (0, j)) k.signal) := by
  simp [Table.values, table, Pitch.corner]

theorem opened_block (f : Formula) (b) {c} (own : k.pitch.holds c = true) : k.openedTable.board f (plus (k.pitch.corner b) c) =
    match f.job b with | some job => ((k.block job).opened.lookup c).getD (k.kind (k.block job) c) | none => .outside := by
  simp only [Table.board, openedTable, table, block_own own]; cases f.job b <;> rfl

theorem Passes.has_solution (h : k.Passes) (job) : ∃ s, s ∈ (k.block job).solutions := by
  have : ∃ row ∈ Sides.every, allows job row = true := by rcases job with _ | _ | _ | ⟨_ | _, _ | _ | _, _ | _⟩ <;> decide
  obtain ⟨row, _, allowed⟩ := this
  exact ((h.does job).every row allowed).elim fun _ mem => ⟨_, mem⟩

theorem Passes.rule_block (h : k.Passes) (b c) : k.game.rule (plus (k.pitch.corner b) c) = k.game.rule c := by
  rw [corner_block, h.rule]

/-- A cell is as it was, or else it was covered, and every solution is as it now shows. -/
theorem Passes.opened (h : k.Passes) (one : k.isParsimonious = true) (uncertain : k.isUncertain = true) (f : Formula) (c) :
    k.openedTable.board f c = k.table.board f c ∨ k.table.board f c = .covered ∧
      (k.openedTable.board f c = .mine ∧ (∀ mines, Solves k.game (k.table.board f) mines → mines c = true) ∨
      ∃ n, k.openedTable.board f c = .clue n ∧ ∀ mines, Solves k.game (k.table.board f) mines →
        mines c = false ∧ Holds ((k.game.rule c).shows n) mines c) := by
  obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.blocked c
  have seen {mines} (solves : Solves k.game (k.table.board f) mines) :
      ∃ s ∈ (k.block (f.job b)).solutions, Agrees mines (k.pitch.corner b) (k.view (k.block (f.job b)) s.2) := by
    obtain ⟨outer, _, _, shows⟩ := (h.formula f).toBlocks (h.table_board f ▸ solves)
    obtain ⟨rows, listed, agrees, _⟩ := h.viewed one solves shows b
    exact ⟨_, mem_of_lookup listed, agrees⟩
  have was : k.table.board f (plus (k.pitch.corner b) c) = k.kind (k.block (f.job b)) c := by rw [h.table_board, h.board_block _ _ own]
  rw [opened_block f b own, was, h.rule_block]
  cases e : f.job b with
  | none => exact .inl (h.kind_none own).symm
  | some job =>
    rw [e] at seen
    cases listed : (k.block job).opened.lookup c with
    | none => simp [listed]
    | some kind =>
      have := List.all_eq_true.1 uncertain _ (mem_every (some job))
      simp only [Bool.and_eq_true, List.all_eq_true, beq_iff_eq] at this
      obtain ⟨covered, right⟩ := this.1 _ (mem_of_lookup listed)
      obtain ⟨_, any⟩ := h.has_solution (some job)
      refine .inr ⟨covered, ?_⟩
      simp only [listed, Option.getD_some]
      cases kind with
      | mine => exact .inl ⟨rfl, fun mines solves => by
          obtain ⟨s, mem, agrees⟩ := seen solves; exact agrees _ _ (by simpa using right s mem)⟩
      | clue n => exact .inr ⟨n, rfl, fun mines solves => by
          obtain ⟨s, mem, agrees⟩ := seen solves
          have := right s mem; simp only [Bool.and_eq_true, beq_iff_eq] at this
          exact ⟨agrees _ _ this.1, holds_of_mustHold (agrees.around _) this.2⟩⟩
      | _ => simpa using right _ any

theorem Passes.solves_opened (h : k.Passes) (one : k.isParsimonious = true) (uncertain : k.isUncertain = true) (f : Formula) (mines) :
    Solves k.game (k.openedTable.board f) mines ↔ Solves k.game (k.table.board f) mines := by
  have each := h.opened one uncertain f
  have on (c) : k.openedTable.board f c ≠ .outside ↔ k.table.board f c ≠ .outside := by
    rcases each c with e | ⟨e, ⟨e', _⟩ | ⟨_, e', _⟩⟩ <;> simp [*]
  constructor <;> intro solves c <;> obtain ⟨known, clue, windows⟩ := solves c
  · refine ⟨?_, ?_, by simpa only [on] using windows⟩ <;> rcases each c with e | ⟨e, _⟩
    · rwa [← e]
    · simp [e]
    · rwa [← e]
    · simp [e]
  · refine ⟨?_, ?_, by simpa only [on] using windows⟩ <;> rcases each c with e | ⟨_, ⟨e, all⟩ | ⟨n, e, all⟩⟩
    · rwa [e]
    · simp [e, all _ solves]
    · simp [e, all _ solves]
    · rwa [e]
    · simp [e]
    · simp [e, all _ solves]

theorem Passes.hidesInference (h : k.Passes) (one : k.isParsimonious = true) (signal : k.showsSignal = true)
    (uncertain : k.isUncertain = true) : HidesInference k.game k.openedTable := by
  intro f full
  simp only [h.solves_opened one uncertain]
  obtain ⟨own, covered, closed⟩ := showsSignal_iff.1 signal
  refine ⟨(h.encode (f.orNotZ_model (values := fun _ => false) |>.2 (.inr rfl))).imp fun _ => And.left, ?_, fun none => ?_⟩
  · rintro ⟨c, value, covered, certain⟩ satisfiable
    obtain ⟨b, c, own, rfl⟩ := Pitch.cases h.blocked c
    rw [opened_block _ b own] at covered
    have was : k.kind (k.block (f.orNotZ.job b)) c = .covered ∧ (k.block (f.orNotZ.job b)).opened.lookup c = none := by
      cases e : f.orNotZ.job b with
      | none => simp [e] at covered
      | some job =>
        cases listed : (k.block job).opened.lookup c with
        | none => simpa [e, listed] using covered
        | some kind =>
          have := List.all_eq_true.1 uncertain _ (mem_every (some job))
          simp only [Bool.and_eq_true, List.all_eq_true] at this
          obtain ⟨_, any⟩ := h.has_solution (some job)
          have := (this.1 _ (mem_of_lookup listed)).2 _ any
          simp only [e, listed, Option.getD_some] at covered
          simp [covered] at this
    have place := h.holds_place own
    have does := h.does (f.orNotZ.job b)
    obtain ⟨values, model⟩ := satisfiable
    obtain ⟨rows, any⟩ := does.every _ (f.orNotZ.wires_allowed (f.orNotZ_model.2 (.inl model)) b)
    obtain ⟨_, mem⟩ := (does.sound _ any).2.2 _ place
    have listed := (h.sound (does.mem _ place) mem).covered _ (Pitch.holds_inner h.positive c) was.1
    have := List.all_eq_true.1 uncertain _ (mem_every (f.orNotZ.job b))
    simp only [Bool.and_eq_true, f.no_only_literal full, Bool.false_or, List.all_eq_true (l := k.place.cells)] at this
    have := List.all_eq_true.1 (this.2 _ (Pitch.mem_cells.2 place)) _ listed
    simp only [Pitch.split, was.2, Option.isSome_none, Bool.or_false] at this
    have := List.all_eq_true.1 this (!value) (by simp)
    simp only [List.any_map, List.any_eq_true, Function.comp, beq_iff_eq] at this
    obtain ⟨s, mem, differs⟩ := this
    obtain ⟨values, model, e⟩ := f.meets_every_row ⟨values, model⟩ b s.1 (does.sound s mem).1
    obtain ⟨mines, solves, same⟩ := h.encode model
    obtain ⟨rows, found, agrees, _⟩ := h.viewed one solves (h.decode f.orNotZ_full solves same).2 b
    simp only [isParsimonious, Bool.and_eq_true, List.all_eq_true] at one
    rw [e, lookup_one (one.2 _ (mem_every _)) (s := s.2) mem] at found
    cases found
    have := agrees c (!value) (by simpa [view, own] using differs)
    simp [certain mines solves] at this
  · refine ⟨plus (k.pitch.corner (0, (f.variables : Nat))) k.signal, false, ?_, fun mines solves => ?_⟩
    · rw [opened_block _ _ own, f.orNotZ.job_source (Nat.lt_succ_self _)]; simp [closed, covered]
    · rw [← values_eq (k := k) mines]
      exact (f.orNotZ_model.1 (h.decode f.orNotZ_full solves fun _ _ => rfl).1).resolve_left fun model => none ⟨_, model⟩

/-- Each covered cell has one number, which it shows in every solution in which it is safe. -/
theorem Layout.silent {tiles numbers} (l : Layout k tiles) (silent : k.isSilent numbers = true) {some_}
    (consistent : Solves k.game (k.board tiles) some_) (c) : ∃ n, k.board tiles c = .covered →
    ∀ mines, Solves k.game (k.board tiles) mines → mines c = false → Reveals k.game mines c n := by
  unfold Reveals
  obtain ⟨p, c, own, rfl⟩ := Pitch.cases l.passes.positive c
  rw [board_own own, l.passes.rule]
  by_cases covered : (tiles p).kind c = .covered
  case neg => exact ⟨0, fun e => absurd e covered⟩
  obtain ⟨_, mem, _⟩ := l.restrict consistent p
  have := List.all_eq_true.1 (List.all_eq_true.1 silent _ (l.mem p)) _ ((l.passes.sound (l.mem p) mem).covered _ own covered)
  have use (cases : List Partial) (h : (numbers.any fun n => cases.all fun q => q c == some true || k.mustShow c n q) = true)
      (seen : ∀ mines, Solves k.game (k.board tiles) mines → ∃ q ∈ cases, Agrees mines (k.cell.corner p) q) :
      ∃ n, (tiles p).kind c = .covered → ∀ mines, Solves k.game (k.board tiles) mines → mines (plus (k.cell.corner p) c) = false →
        Holds ((k.game.rule c).shows n) mines (plus (k.cell.corner p) c) ∧
        ∀ m < n, ¬ Holds ((k.game.rule c).shows m) mines (plus (k.cell.corner p) c) := by
    obtain ⟨n, _, all⟩ := List.any_eq_true.1 h
    refine ⟨n, fun _ mines solves safe => ?_⟩
    obtain ⟨q, mem, agrees⟩ := seen mines solves
    rcases Bool.or_eq_true_iff.1 (List.all_eq_true.1 all q mem) with mine | must
    · simp [agrees _ _ (eq_of_beq mine)] at safe
    · obtain ⟨fits, least⟩ := Bool.and_eq_true_iff.1 must
      refine ⟨holds_of_mustHold (agrees.around _) fits, fun m less holds => ?_⟩
      have := List.all_eq_true.1 least m (List.mem_range.2 less)
      simp [mayHold_of_holds (agrees.around _) holds] at this
  rcases Bool.or_eq_true_iff.1 this with alone | joined
  · refine use _ alone fun mines solves => ?_
    obtain ⟨s, mem, agrees⟩ := l.restrict solves p
    exact ⟨_, List.mem_map.2 ⟨_, mem, rfl⟩, agrees⟩
  · obtain ⟨step, _, all⟩ := List.any_eq_true.1 joined
    have := List.all_eq_true.1 all _ (l.mem (plus p step))
    simp only [l.joined.meets p, Bool.not_true, Bool.false_or] at this
    refine use _ this fun mines solves => ?_
    obtain ⟨s, mem, agrees⟩ := l.restrict solves p
    obtain ⟨s', mem', agrees'⟩ := l.restrict solves (plus p step)
    refine ⟨_, List.mem_flatMap.2 ⟨_, mem, List.mem_map.2 ⟨_, List.mem_filter.2 ⟨mem', (l.rows_joined mines).meets p step⟩, rfl⟩⟩, ?_⟩
    intro d value known
    rcases Option.or_eq_some_iff.1 known with ours | ⟨_, theirs⟩
    · exact agrees _ _ ours
    · rw [← agrees' _ _ theirs]; congr 1; simp [plus, Pitch.corner, Int.add_mul, Int.neg_mul]; omega

theorem Passes.hidesSolvability (h : k.Passes) (one : k.isParsimonious = true) (signal : k.showsSignal = true) {numbers}
    (silent : k.isSilent numbers = true) : HidesSolvability k.game k.table := by
  intro f
  obtain ⟨own, covered, _⟩ := showsSignal_iff.1 signal
  have counts := h.counts one _ f.orAllTrue_full
  obtain ⟨hidden, solves, read⟩ := h.encode (f.orAllTrue_model (values := (· < f.variables)) |>.2 (by simp))
  have last : f.variables < f.orAllTrue.variables := Nat.lt_succ_self _
  simp only [← counts _ _ solves read]
  obtain ⟨number, shows⟩ := Classical.axiomOfChoice ((h.formula _).silent silent (h.table_board _ ▸ solves))
  rw [← h.table_board] at shows
  refine ⟨solves, number, fun c covered => shows c covered _ solves, ?_, fun none opened safe closed c covered free => ?_⟩
  · rintro wins ⟨values, model⟩
    obtain ⟨other, solves', read'⟩ := h.encode (f.orAllTrue_model.2 (by simpa using model.with_z) : f.orAllTrue.Model fun j => j == f.variables || values j)
    have := wins (fun c => k.table.board f.orAllTrue c = .covered ∧ hidden c = false ∧ other c = false) (fun c e => ⟨e.1, e.2.1⟩)
      (fun c covered certain => ⟨covered, certain _ solves fun d e => ⟨e.2.1, (shows d e.1 _ solves e.2.1).1⟩,
        certain _ solves' fun d e => ⟨e.2.2, (shows d e.1 _ solves' e.2.2).1⟩⟩)
      (plus (k.pitch.corner (0, (f.variables : Nat))) k.signal)
      (by rw [h.table_board, h.board_block _ _ own, f.orAllTrue.job_source last, covered])
      (by simp [← values_eq, read _ last])
    simp [← values_eq, read' _ last] at this
  · refine closed c covered fun mines solves' _ => ?_
    have model := f.orAllTrue_model.1 (h.decode f.orAllTrue_full solves' fun _ _ => rfl).1
    split at model
    · exact absurd ⟨_, model⟩ none
    · rwa [counts mines (· < f.variables) solves' fun j (_ : j < f.variables + 1) => by grind, ← counts _ _ solves read]

end Kit
