"""A scene as a TikZ picture, and labels as TeX."""

import re
import unicodedata

from gadgets.draw.scene import Disc, Look, Polygon, Scene, Text

_UNIT = 14.0  # points a cell, where the picture then stays within _LARGEST
_LARGEST = 16_000  # TeX has no length of 16,384 points
_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"


def tex(label: str) -> str:
    """A label or a number, as mathematics. Only letters and digits of it reach TeX unescaped."""
    match = re.fullmatch(r"(.*?)([0-9]*)('?)", label, re.DOTALL)
    assert match
    name, digits, prime = match.groups("")
    letters = "".join(map(_letter, name))
    letters = rf"\mathit{{{letters}}}" if len(name) > 1 else letters
    return "$" + letters + (f"_{{{digits}}}" if name and digits else digits) + prime + "$"


def _letter(char: str) -> str:
    if char in _GREEK:
        word = unicodedata.name(char).split()[-1].lower().replace("lamda", "lambda")
        return rf"{{\{word.capitalize() if char.isupper() else word}}}"
    if char.isalnum():
        return char if char.isascii() else rf"\mbox{{\itshape {char}}}"
    return r"\_"


def tikz(scene: Scene) -> str:
    unit = min(_UNIT, _LARGEST / max(scene.width, scene.height))
    looks: dict[Look, str] = {}
    pics = [
        rf"\pic at ({x:.3f},{y:.3f}) {{{looks.setdefault(look, f'cell{len(looks)}')}}};"
        for look, x, y, *_ in scene.stamps
    ]
    styles = [f"  {name}/.pic={{{' '.join(_mark(mark, unit) for mark in look)}}}," for look, name in looks.items()]
    opening = rf"\begin{{tikzpicture}}[x={unit:.3f}pt, y=-{unit:.3f}pt, line join=round,"
    return "\n".join([r"% Needs \usepackage{tikz}.", opening, *styles, "]", *pics, "\\end{tikzpicture}\n"])


def _mark(mark: Polygon | Disc | Text, unit: float) -> str:
    if isinstance(mark, Disc):
        return rf"\fill[fill={_colour(mark.fill)}] (0,0) circle[radius={mark.radius * unit:.2f}pt];"
    if isinstance(mark, Text):
        style = f"text={_colour(mark.colour)}, inner sep=0pt, scale={mark.size * unit / 9:.2f}"
        return rf"\node[{style}] {{{tex(mark.text)}}};"
    options = [f"fill={_colour(mark.fill)}"] if mark.fill else []
    options += [f"draw={_colour(mark.stroke)}, line width={mark.width * unit:.2f}pt"] if mark.stroke else []
    return rf"\path[{', '.join(options)}] {' -- '.join(f'({x:.3f},{y:.3f})' for x, y in mark.corners)} -- cycle;"


def _colour(code: str) -> str:
    red, green, blue = bytes.fromhex(code)
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"
