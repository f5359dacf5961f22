"""Laying out a netlist whose joins have no lengths. Nothing here is trusted: the flat board is proved like any other.

`groups` lays what needs no router; `sweep` puts the groups in a row, with crossings; `floorplan` gives each its place;
and `wiring` joins them with the router of `gadgets.tiling`. Start at `routed`.
"""
