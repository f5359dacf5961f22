"""PyYAML without libyaml gives the same results and messages."""

import pytest
import yaml

from gadgets.errors import InputError
from gadgets.files import find_files, read_text
from gadgets.formats import document
from gadgets.formats.pure_yaml import PureLoader

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="compares with libyaml")
TEXT = 'name: "a b"\nboard: |\n  . 1 ?\n  [x] 1 *\nports: {x: in, y: out}\njoins:\n  - a -> b # c\nclaim: y = ~x\n'


@pytest.fixture
def read_alike(monkeypatch):
    def outcome(text, loader):
        monkeypatch.setattr(document, "_Loader", loader)
        try:
            return document.parse(text, "a.yaml")
        except InputError as error:
            return str(error)

    def compare(text):
        assert outcome(text, PureLoader) == outcome(text, yaml.CBaseLoader), text

    return compare


def test_the_catalog(read_alike):
    for file in find_files("catalog:"):
        read_alike(read_text(file))


@pytest.mark.parametrize("stray", "\t\"' \0@\\")
def test_a_stray_character_anywhere(read_alike, stray):
    for at in range(len(TEXT)):
        if stray == "\t" or TEXT[at - 1] != ":":  # libyaml has a complaint of its own for some text after a colon
            read_alike(TEXT[:at] + stray + TEXT[at:])


@pytest.mark.parametrize(
    "text", ["a: [b?, c]", "a: [b", "a: {b: c]", "a: b: c", "a: *", "a: ]", "a: |x", "- a\nb: c", 'a: "\\q"', "a: ! b"]
)
def test_common_mistakes(read_alike, text):
    read_alike(text + "\n")
