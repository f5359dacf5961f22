import pytest
import yaml

from gadgets.errors import InputError
from gadgets.files import find_files, read_text
from gadgets.formats import document


def test_pyyaml_without_libyaml_reads_the_catalog_alike_and_places_a_mistake(monkeypatch):
    texts = [read_text(file) for file in find_files("catalog:square/kaye")]
    expected = [document.parse(text, "a.yaml") for text in texts]
    monkeypatch.setattr(document, "_Loader", yaml.BaseLoader)
    assert [document.parse(text, "a.yaml") for text in texts] == expected
    with pytest.raises(InputError, match="not valid YAML") as refusal:
        document.parse("a: b\nc: d: e\n", "a.yaml")
    assert refusal.value.line == 2
