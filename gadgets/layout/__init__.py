"""Laying gadgets on a grid. Nothing here is trusted but `wires_are_clear`, as the flat board is proved after.

There is one kind of placed board, the `Figure`. Each module builds on those before it:

    lattice    coordinates in which a shift is a sum, and the surroundings of a port
    figure     a board in its place: turned, shifted, put together, flattened
    laying     figures port to port, as a file says
    wires      wires and bends, and a gadget with a wire at each port
    frame      the empty board that `design` fills
    netlist    parts and joins as data, and their layout as written
    router     a chain of wires and bends from one port to another
    stock      the gadgets that the router may use
    floorplan  a place for each part, with few crossings
    routed     the layout of a netlist whose joins are left to the router
"""
