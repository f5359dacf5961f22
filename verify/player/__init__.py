"""`play`: games by deduction, and seeded games in which a strategy is told just the numbers that it opens."""
