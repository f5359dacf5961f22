"""Pictures of boards: as text for a terminal, or as one scene that is written as SVG, PNG or TikZ."""
