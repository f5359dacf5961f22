"""Laying gadgets on a grid: parts, joins and routing. Nothing here is trusted, as the flat board is proved after."""
