"""`plane`: Kaye's Minesweeper by rule table, on the infinite plane."""
