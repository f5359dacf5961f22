"""The terms that every solver shares: constraints, their simplification, and results."""
