"""From a gadget to its verdict: run the checks, then explain those that fail."""
