"""What the reader of each format is given."""

from dataclasses import dataclass, replace

from gadgets.errors import Place
from gadgets.formats.document import Node, whole_file
from gadgets.formats.position.legend import Meanings, option, with_usual, written
from gadgets.game.variant import Variant


@dataclass(frozen=True)
class Source:
    """The text of a position, with the game and the legend that it is read under."""

    node: Node
    variant: Variant
    legend: Meanings

    @property
    def text(self) -> str:
        """All of the text."""
        return self.node.block("board")

    @property
    def start(self) -> Place:
        """Where the text starts, after any white space."""
        return self.node.place_at(len(self.text) - len(self.text.lstrip()))

    @property
    def known(self) -> Meanings:
        """The signs that are cells, by the legend or by our notation."""
        return with_usual(self.legend, self.variant)

    def with_text(self, text: str) -> "Source":
        """The same file with another text, whose lines keep their numbers."""
        return replace(self, node=whole_file(text, self.node.file))

    def option(self, sign: str, token: str) -> str:
        """The option that adds this meaning to the legend."""
        return option(written(self.legend) | {sign: token})
