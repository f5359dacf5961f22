"""`export`: a gadget in the formats of papers, solvers and games."""
