"""Designing a whole kit of tiles from nothing. docs/kits.md explains the method.

In reading order:

    jobs      the tiles that a kit needs
    aims      the properties that are asked of them by default
    outline   the border and the seams that all of its tiles share, as specs for the designer
    seams     finding a seam
    search    sharing the effort among sizes, seams and tiles
"""
