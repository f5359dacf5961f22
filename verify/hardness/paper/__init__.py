"""A theorem and its proof as a short paper in LaTeX. The author's file holds no fact, and reads all the others."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from gadgets.draw.description import described
from gadgets.draw.tikz import escaped
from gadgets.game.variant import ONLY_SHOWN, Variant
from verify.certificates.recheck import PAPER
from verify.hardness.paper import figures, words
from verify.hardness.proof import proof_of, sentence, tex
from verify.hardness.statements import STATEMENTS
from verify.hardness.theorem import Theorem
from verify.runtime.deadline import Deadline

_SECTIONS = ("preamble", "abstract", "statement", "construction", "proof", "checks", "references")
_MARK = "% Written by verify-gadgets.\n"
_CONDITIONS = (
    "## What the machine checks"  # the figures come before this heading of the proof, and after its definitions
)


def paper(theorem: Theorem, deadline: Deadline) -> dict[str, str]:
    """The text of each LaTeX file of a proved theorem's bundle, by its path there."""
    found = theorem._proved
    assert found
    tiles = found.tiling.tiles
    gadgets = [verdict.gadget for verdict in theorem.gadgets if verdict.gadget and verdict.file in theorem.used]
    claimed = [STATEMENTS[name] for name in theorem.shown]
    definitions, heading, argument = proof_of(claimed).partition(_CONDITIONS)
    example = figures.example(found, deadline)
    facts = {
        "theorem": theorem,
        "variant": found.variant,
        "claimed": claimed,
        "definitions": definitions,
        "argument": heading + argument,
        "tiling": found.tiling,
        "tiles": tiles,
        "gadgets": gadgets,
        "is_boxed": any(len(tile.figure.pieces) > 1 for tile in tiles),
        "blocks": {role: figures.plan(block.tiles, block.span, tiles) for role, block in found.tiling.slots.items()},
        "example": example,
    }
    environment = _environment()
    files = {f"paper/{name}.tex": environment.get_template(f"{name}.tex").render(facts) for name in _SECTIONS}
    files |= {f"figures/gadget-{number}.tex": figures.of_gadget(gadget) for number, gadget in enumerate(gadgets, 1)}
    files |= {f"figures/tile-{number}.tex": figures.of_tile(tile) for number, tile in enumerate(tiles)}
    files["paper/game.tex"] = game_text(found.variant)
    files["figures/example.tex"] = example.board
    return {PAPER: environment.get_template(PAPER).render()} | {name: _MARK + text for name, text in files.items()}


def game_text(variant: Variant) -> str:
    """The section that states the rule. Nothing checks the title of a user's rule file, so only its data is used."""
    template = _environment().get_template("game.tex")
    return template.render(
        variant=variant, only_shown=ONLY_SHOWN, passages=described(variant), clue=figures.clue_example(variant)
    )


def _environment() -> Environment:
    """Its delimiters are ones that LaTeX does not use. Any text from a file must pass through a filter of `words`."""
    environment = Environment(
        loader=PackageLoader(__name__),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    environment.filters |= {"sentence": sentence, "tex": tex, "escaped": escaped, "drawn": figures.of_illustration}
    environment.filters |= {
        one.__name__: one for one in (words.prose, words.sources, words.formula, words.job, words.name, words.rows)
    }
    return environment
