import pytest

from gadgets.errors import InputError
from gadgets.files import find_files, read_text
from gadgets.game.grid import SQUARE
from gadgets.game.variant import classic
from verify.hardness.kits import load_kit
from verify.runtime.deadline import Deadline

COMPACT = "catalog:square/compact"


def test_a_kit_is_read_from_folders_or_files():
    kit = load_kit([COMPACT], [], Deadline())
    assert (kit.height, kit.width, kit.variant) == (7, 6, classic(SQUARE))
    assert load_kit(find_files(COMPACT), [], Deadline()) == kit


def test_a_tile_without_a_property_is_refused():
    with pytest.raises(InputError, match="not proved balanced"):
        load_kit([COMPACT], ["balanced"], Deadline())


def test_a_tile_with_a_false_claim_is_refused(write):
    text = read_text(f"{COMPACT}/wire.yaml")
    assert load_kit([COMPACT, str(write(text, "true.yaml"))], [], Deadline()).tiles
    with pytest.raises(InputError, match="not proved"):
        load_kit([COMPACT, str(write(text.replace("y = x", "y = ~x"), "false.yaml"))], [], Deadline())
