"""Rule tables as constraints: on a finite gadget, on a window of the plane, and on a torus."""
