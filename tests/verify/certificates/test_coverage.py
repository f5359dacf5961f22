"""A certificate is never silent about what it leaves out."""

import json
import os
from pathlib import Path

import pytest

import verify
from tests.samples import DATA
from verify.certificates import recheck
from verify.checks import CHECKS

REQUIRED = ["labels", "balanced", "silent"]
OTHERS = [name for name in CHECKS if name not in ("consistent", "claim", "clues", "sealed")]


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("wire.yaml").write_text((DATA / "certificate.yaml").read_text())
    path = Path(verify.check("wire.yaml", certificates="proofs").gadgets[0].certificate)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"covers": ["claim", "sealed"], "fails": []}))
    return path


def test_recheck_names_what_is_required_and_left_out(cli, certificate):
    assert "wire.yaml requires them: labels, balanced, silent" in cli("recheck", certificate).out
    [one] = cli("recheck", certificate, "--format", "json").json["certificates"]
    assert (one["status"], one["not_covered"], one["gadget_file"]) == ("pass", REQUIRED, "wire.yaml")


def test_the_script_names_all_that_is_left_out(certificate, capsys):
    assert recheck.main([str(certificate)]) == 0
    assert "deducible, balanced, silent" in capsys.readouterr().out


@pytest.mark.parametrize("edit", [("y = x", "y = ~x"), ("[x] 1", "[x] 2"), ("board", "bored")])
def test_a_changed_gadget_file_is_not_believed(cli, certificate, edit):
    Path("wire.yaml").write_text(Path("wire.yaml").read_text().replace(*edit))
    [one] = verify.recheck(certificate)
    assert one.ok and one.gadget_file is None and list(one.not_covered) == OTHERS
    assert "no matching gadget file" in cli("recheck", certificate).out


@pytest.mark.parametrize(
    "name", ["gone.yaml", "{here}/wire.yaml", "copy.txt", "folder.yaml", "a\0.yaml", "a\n.yaml", ""]
)
def test_any_other_name_is_harmless(certificate, name):
    Path("copy.txt").write_text(Path("wire.yaml").read_text())
    Path("folder.yaml").mkdir()
    fields = json.loads(certificate.read_text()) | {"file": name.format(here=os.getcwd())}
    certificate.write_text(json.dumps(fields))
    [one] = verify.recheck(certificate)
    assert one.ok and one.gadget_file is None and list(one.not_covered) == OTHERS
