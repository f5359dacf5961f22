"""The game itself: grids, the rule that a clue follows, boards, and the labels on their cells."""
