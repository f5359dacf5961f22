"""Designing a whole kit of tiles from nothing. docs/reference/search.md explains the method.

In reading order:

    outline   the tiles that a kit needs, and the border and seams that they share, as specs for the designer
    seams     finding a seam
    apart     the seam and the shape of tiles that one click opens, where a clue sees far
    search    sharing the effort among sizes, seams and tiles
    folder    the best tiles so far, from which a search goes on
    design    the Python call, its result and its wording
"""
