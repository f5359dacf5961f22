import Kit
/-! The kernel runs the checker on the kit. This needs none of the proofs, so Lean can check those meanwhile. -/

theorem passes : kit.Passes := ⟨⟨by decide +kernel⟩, by decide +kernel, by decide +kernel, by decide +kernel, by decide +kernel⟩
