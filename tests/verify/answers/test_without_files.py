"""Every function takes what another returns, and a result is as true as its `ok`."""

from xml.etree import ElementTree

import pytest

import verify
from tests.samples import NOT

BROKEN = NOT.replace("~", "")
HOLDERS = {
    "gadget": lambda: verify.loads(NOT),
    "verdict": lambda: verify.check(verify.loads(NOT)).gadgets[0],
    "behaviour": lambda: verify.show(verify.loads(NOT)),
    "design": lambda: verify.design(verify.loads_spec(NOT.replace("3", "_"))),
    "compiled": lambda: verify.compile(formula="x != y"),
    "solved": lambda: verify.solve(verify.loads(NOT)),
    "position": lambda: verify.loads_position(NOT),
}


@pytest.mark.parametrize("name", HOLDERS)
def test_every_function_takes_whatever_holds_a_gadget(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    holder = HOLDERS[name]()
    assert verify.show(holder).table == {(0, 1): 1, (1, 0): 1}
    assert verify.solve(holder, count=True).solutions == 2
    assert verify.export(holder, "csv") == "x,y,solutions\n0,1,1\n1,0,1\n"
    assert verify.check(holder, verify.check(holder), verify.loads(verify.dumps(holder))).ok
    assert verify.design(holder, repair=True).changes == ()
    assert list(tmp_path.iterdir()) == []
    assert verify.report(holder, output="out").ok
    assert verify.recheck(verify.check(holder, certificates="proofs"))[0].ok


def test_a_bare_position_is_a_gadget_with_no_ports():
    assert verify.show(verify.solve(verify.loads_position("1??"))).table == {(): 2}


def test_what_holds_no_gadget_is_refused_in_words():
    for source, cause in ((verify.check("absent").gadgets[0], "gives none"), (7, "gives none"), (NOT, "verify.loads")):
        with pytest.raises(verify.InputError, match=cause):
            verify.show(source)
    with pytest.raises(verify.InputError, match="not proved"):
        verify.recheck(verify.Verdict(name="", file="", status="fail", no_certificate="it is not proved"))


@pytest.mark.parametrize("function", [verify.check, verify.show, verify.solve, verify.dumps])
def test_a_spec_is_never_taken_for_a_gadget(function):
    with pytest.raises(verify.InputError, match="still to be designed"):
        function(verify.loads_spec(NOT.replace(".   .  .", "_   .  .", 1)))


@pytest.mark.parametrize("function", [verify.show, verify.dumps, lambda position: verify.solve(position).gadget])
def test_a_total_of_mines_is_never_dropped(function):
    with pytest.raises(verify.InputError, match="total"):
        function(verify.loads_position("1??", mines=0))


def test_a_gadget_from_text_is_never_confused_with_another_of_its_name(write, tmp_path, monkeypatch):
    monkeypatch.chdir(write(NOT).parent)
    assert verify.check(verify.check(verify.loads("board: 0"))).exit_status == 2
    with pytest.raises(verify.InputError, match="would both be written"):
        verify.check(verify.loads(NOT), verify.loads(NOT).turned(90), certificates="proofs")


def test_a_no_is_false_and_a_yes_true(write, tmp_path):
    def results(text, position, symbols, certificate):
        gadget = verify.loads(text)
        run, rechecked = verify.check(gadget), verify.recheck(certificate)
        return [
            *(run, run.gadgets[0], rechecked, rechecked[0], verify.report(gadget, output=tmp_path / "report")),
            verify.design(gadget, repair=True),
            verify.solve(verify.loads_position(position)),
            verify.plane(verify.loads(f"symbols: {symbols}\nrules: {{A: {{A: 4}}}}\nboard: A")),
        ]

    good = verify.check(verify.loads(NOT), certificates=tmp_path / "proofs").gadgets[0].certificate
    assert [one for one in results(NOT, "1?", "[A, B]", good) if not (one and one.ok)] == []
    assert [one for one in results(BROKEN, "2?", "[A]", write("{}", "bad.json")) if one or one.ok] == []
    assert not verify.check(verify.loads(NOT), time_limit=0)


def test_jupyter_draws_a_gadget():
    assert len(ElementTree.fromstring(verify.loads(NOT)._repr_svg_()).findall("{*}use")) == 40
