"""A scene as a TikZ picture, and labels as TeX."""

import re
import unicodedata

from gadgets.draw.scene import CAPTION_SIZE, Disc, Look, Mark, Scene, Text

_UNIT = 14.0  # points a cell, where the picture then stays within _LARGEST
_LARGEST = 16_000  # TeX has no length of 16,384 points
_GREEK = "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ"
_SIGNS = {  # those that LaTeX has with no package
    "←": "leftarrow", "↑": "uparrow", "→": "rightarrow", "↓": "downarrow", "↔": "leftrightarrow", "↕": "updownarrow",
    "⇐": "Leftarrow", "⇑": "Uparrow", "⇒": "Rightarrow", "⇓": "Downarrow", "⇔": "Leftrightarrow", "⇕": "Updownarrow",
    "↖": "nwarrow", "↗": "nearrow", "↘": "searrow", "↙": "swarrow", "×": "times", "÷": "div", "±": "pm", "·": "cdot",
    "•": "bullet", "∘": "circ", "∗": "ast", "⋆": "star", "¬": "neg", "∧": "wedge", "∨": "vee", "⊕": "oplus",
    "⊗": "otimes", "⊤": "top", "⊥": "bot", "∞": "infty", "∅": "emptyset", "≤": "leq", "≥": "geq", "≠": "neq",
    "△": "bigtriangleup", "▽": "bigtriangledown", "○": "bigcirc", "♠": "spadesuit", "♡": "heartsuit",
    "♢": "diamondsuit", "♣": "clubsuit",
}  # fmt: skip


def tex(label: str) -> str:
    """A label, a number or a rule table's symbol, as mathematics. Only letters and digits of it reach TeX unescaped."""
    match = re.fullmatch(r"(.*?)([0-9]*)('?)", label, re.DOTALL)
    assert match
    name, digits, prime = match.groups("")
    if name and not name[-1].isalpha():  # only a letter takes a subscript
        name, digits = name + digits, ""
    base = "".join(map(_letter, name))
    if len(name) > 1:
        base = rf"\mathit{{{base}}}"
    if name and digits:
        return f"${base}_{{{digits}}}{prime}$"
    return f"${base}{digits}{prime}$"


def escaped(text: str) -> str:
    """Any text, for the typewriter font. Only ASCII letters, digits and spaces reach TeX unescaped."""

    def one(char: str) -> str:
        if char.isspace():
            return " "
        if not (char.isascii() and char.isprintable()):
            return f"U+{ord(char):04X}"
        return char if char.isalnum() else rf"\char{ord(char)}{{}}"

    return "".join(map(one, text))


def _letter(char: str) -> str:
    if char in _GREEK:
        word = unicodedata.name(char).split()[-1].lower().replace("lamda", "lambda")  # Unicode's spelling
        command = word.capitalize() if char.isupper() else word
        return rf"{{\{command}}}"
    if char.isalnum():
        return char if char.isascii() else rf"\mbox{{\itshape {char}}}"
    if char == "_":
        return r"\_"
    if char in _SIGNS:
        return rf"{{\{_SIGNS[char]}}}"
    if char.isascii() and char.isprintable():  # the typewriter font has each of these at its ASCII code
        return rf"\mbox{{\ttfamily\char{ord(char)}}}"
    return rf"\mbox{{\fontsize{{3}}{{3}}\ttfamily U+{ord(char):04X}}}"


def tikz(scene: Scene) -> str:
    """A `tikzpicture` that defines each look once, as a pic."""
    unit = min(_UNIT, _LARGEST / max(scene.width, scene.height))
    names: dict[Look, str] = {}
    pics = []
    for stamp in scene.stamps:
        name = names.setdefault(stamp.look, f"cell{len(names)}")
        pics.append(rf"\pic at ({stamp.x:.3f},{stamp.y:.3f}) {{{name}}};")
    for words, x, y in scene.captions:
        pics.append(rf"\node[inner sep=0pt, scale={CAPTION_SIZE * unit / 10:.2f}] at ({x:.3f},{y:.3f}) {{{words}}};")
    definitions = []
    for look, name in names.items():
        marks = " ".join(_mark(mark, unit) for mark in look)
        definitions.append(f"  {name}/.pic={{{marks}}},")
    opening = rf"\begin{{tikzpicture}}[x={unit:.3f}pt, y=-{unit:.3f}pt, line join=round,"
    return "\n".join([r"% Needs \usepackage{tikz}.", opening, *definitions, "]", *pics, "\\end{tikzpicture}\n"])


def stamped(scene: Scene) -> str:
    """The same picture, for a document that has many cells. TikZ draws each look once, and TeX only copies it."""
    unit = min(_UNIT, _LARGEST / max(scene.width, scene.height))
    numbers = {look: number for number, look in enumerate(dict.fromkeys(stamp.look for stamp in scene.stamps))}
    lines = [r"% Needs \usepackage{tikz}, and pdflatex.", rf"\begingroup\setlength{{\unitlength}}{{{unit:.3f}pt}}%"]
    for look, number in numbers.items():
        marks = " ".join(_mark(mark, unit) for mark in look)
        options = f"x={unit:.3f}pt, y=-{unit:.3f}pt, line join=round"
        lines.append(rf"\sbox0{{\tikz[{options}]{{\useasboundingbox (-2,-2) rectangle (2,2); {marks}}}}}%")
        lines.append(rf"\pdfxform0 \expandafter\edef\csname look{number}\endcsname{{\pdfrefxform\the\pdflastxform}}%")
    lines.append(rf"\begin{{picture}}({scene.width:.3f},{scene.height:.3f})(2,2)")
    for stamp in scene.stamps:
        place = f"{stamp.x:.3f},{scene.height - stamp.y:.3f}"
        lines.append(rf"\put({place}){{\csname look{numbers[stamp.look]}\endcsname\relax}}")
    return "\n".join([*lines, "\\end{picture}\\endgroup%\n"])


def _mark(mark: Mark, unit: float) -> str:
    if isinstance(mark, Disc):
        return rf"\fill[fill={_colour(mark.fill)}] (0,0) circle[radius={mark.radius * unit:.2f}pt];"
    if isinstance(mark, Text):
        style = f"text={_colour(mark.colour)}, inner sep=0pt, scale={mark.size * unit / 9:.2f}"
        return rf"\node[{style}] {{{tex(mark.text)}}};"
    options = []
    if mark.fill:
        options.append(f"fill={_colour(mark.fill)}")
    if mark.stroke:
        options.append(f"draw={_colour(mark.stroke)}, line width={mark.width * unit:.2f}pt")
    path = " -- ".join(f"({x:.3f},{y:.3f})" for x, y in mark.corners)
    return rf"\path[{', '.join(options)}] {path} -- cycle;"


def _colour(code: str) -> str:
    red, green, blue = bytes.fromhex(code)
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"
