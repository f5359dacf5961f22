"""What gadgets show about the hardness of Minesweeper, starting with the kits that a reduction needs."""
