"""Playing games. The mines are known only inside `game.play_one`; a strategy is told just the numbers that it opens."""
