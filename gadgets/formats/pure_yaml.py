"""PyYAML's own parser, for where it was built without libyaml, changed to read tabs and `?` as libyaml does."""

from collections.abc import Callable
from typing import Any

import yaml


class PureLoader(yaml.BaseLoader):
    """Takes a tab for a space between tokens, and allows `?` within a word in brackets."""

    _disguise: tuple[str, str, int] | None = None  # a character, what it is taken for, and on which line

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        if character in "\t?" and self._disguise:
            real, seen, line = self._disguise
            if character == real and line == self.line:
                return seen
        return character

    def _scan(self, real: str, seen: str, scan: Callable[..., Any], *arguments: Any) -> Any:
        """Run one step of the scanner, which until the line ends takes one character for another."""
        before = self._disguise
        self._disguise = real, seen, self.line
        try:
            return scan(*arguments)
        finally:
            self._disguise = before

    def scan_to_next_token(self) -> None:
        skip: Callable[[], None] = super().scan_to_next_token
        skip()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self._scan("\t", " ", skip)

    def scan_plain(self) -> Any:
        return self._scan("?", "x", super().scan_plain)

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        return self._scan("\t", " ", super().scan_plain_spaces, indent, start_mark)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        return self._scan("\t", " ", super().scan_block_scalar_indicators, start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        return self._scan("\t", " ", super().scan_block_scalar_ignored_line, start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        scan: Callable[[], Any] = super().scan_block_scalar_indentation
        indentation = scan()
        if self.peek() == "\t":
            here = yaml.Mark(self.name, self.index, self.line, self.column, None, 0)
            raise yaml.MarkedYAMLError(
                problem="found a tab character where an indentation space is expected", problem_mark=here
            )
        return indentation
