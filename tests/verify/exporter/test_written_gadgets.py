"""A gadget that we write has the verdict of its source wherever it is saved, and says truly where its board is from."""

from pathlib import Path

import pytest

import verify
from gadgets.errors import InputError
from tests.samples import CATALOG

DATA = Path(__file__).parents[2] / "data"
WALLED = DATA / "faults" / "walled.yaml"
WIRE = (DATA / "faults" / "plain-wire.yaml").read_text()
KAYE = CATALOG / "square" / "kaye"


def summary(verdict):
    return verdict.status, [(finding.check, finding.known) for finding in verdict.findings], verdict.properties


def outcome(gadget):
    (verdict,) = verify.check(gadget).gadgets
    return summary(verdict)


def assert_export_has_the_verdict(verdict, folder):
    text = verify.export(verdict.gadget, "yaml")
    flat = verify.loads(text, file=str(folder / "flat.yaml"))
    assert outcome(flat) == summary(verdict), verdict.file
    assert verify.dumps(flat) == verify.dumps(verdict.gadget) == text


def readable(path):
    try:
        return verify.load(path)
    except InputError:  # a spec, or a sample of bad input
        return None


def test_an_export_has_the_verdict_of_its_source(tmp_path):
    """tests/catalog/ does the same for each gadget that it proves."""
    gadgets = list(filter(None, map(readable, sorted(DATA.rglob("*.yaml")))))
    assert any(gadget.wire for gadget in gadgets)
    for gadget in gadgets:
        assert_export_has_the_verdict(*verify.check(gadget).gadgets, tmp_path)


def test_a_wire_that_does_not_plug_in_fails_in_another_folder(cli, write, tmp_path):
    assert cli("export", WALLED, "--to", "yaml", "-o", tmp_path / "flat.yaml").status == 0
    for flat in (tmp_path / "flat.yaml", write(cli("export", WALLED, "--to", "yaml").out)):
        assert outcome(flat)[:2] == ("fail", [("wire", False)])


def test_a_known_failure_of_the_wire_is_kept(write):
    write(WIRE, "plain-wire.yaml")
    source = write(WALLED.read_text() + "known_failures: {wire: It is walled in.}\n")
    assert outcome(verify.loads(verify.dumps(source))) == outcome(source)
    assert outcome(source)[1] == [("wire", True)]


def test_a_faulty_bend_is_kept(write):
    bend = verify.dumps(verify.load(KAYE / "bend.yaml")).split("wire:")[0] + "ports: {x: in, y: out}\n"
    write(bend.replace("[y]", "[y']"), "bend.yaml")
    write(WIRE, "wire.yaml")
    source = write("parts: {a: wire.yaml}\nbend: bend.yaml\njoins: [x -> a -> y]\nports: {x: in, y: out}\nclaim: y = x")
    assert outcome(verify.loads(verify.dumps(source))) == outcome(source)
    assert outcome(source)[:2] == ("fail", [("wire", False)])


def test_a_design_keeps_its_wire_in_any_folder(write, tmp_path):
    wire = write(WIRE, "plain-wire.yaml")
    found = verify.design(write(WIRE.replace("1 ? ", "_n ? ") + "wire: plain-wire.yaml\n"), tmp_path / "found.yaml")
    board = verify.load(wire).board
    wire.unlink()
    assert verify.load(tmp_path / "found.yaml").wire.board == verify.loads(found.text).wire.board == board


def test_a_wire_that_is_written_out_in_the_catalog_is_not_taken_for_its_file():
    text = verify.dumps(WALLED)
    assert verify.dumps(verify.loads(text, file="catalog:walled.yaml")) == text


@pytest.mark.parametrize(
    ("wire", "cause"),
    [
        ("{ports: {x: in, y: out}}", "have a `board`"),
        ("{board: '?', wire: other.yaml}", "unknown key"),
        ("{board: '[x]', ports: {x: in}}", "one `in` port and one `out` port"),
        ("{board: '[x] 1 [y]', ports: {x: in, y: out}, variant: liar}", "the wire is on"),
    ],
)
def test_a_wire_that_is_written_out_wrongly_is_refused_at_its_line(wire, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        verify.loads(f"wire: {wire}\n{WIRE}")
    assert refusal.value.line == 1


ISLAND = "board: |\n  0 0 0\n  0 ? 0\n  0 0 0\nclaim: true\n"
LABELLED = WIRE.replace("? ", "x' ")


@pytest.mark.parametrize(
    ("text", "options", "fidelity"),
    [
        (WIRE.replace("1 ? ", "_n ? "), {}, "reconstructed"),
        (WIRE.replace("1 ? ", "2 ? "), {"repair": True}, "reconstructed"),
        (ISLAND, {"minimize": "covered"}, None),
        (WIRE, {"repair": True, "label": True}, "reconstructed"),
        (LABELLED, {"repair": True, "label": True}, "transcribed"),
        (WIRE, {"repair": True}, "transcribed"),
    ],
)
def test_a_board_that_design_changes_is_no_longer_transcribed(write, text, options, fidelity):
    found = verify.design(write("source: {cite: Kaye, fidelity: transcribed}\n" + text), **options)
    source = verify.loads(found.text).source
    assert (source and source.fidelity) == fidelity
