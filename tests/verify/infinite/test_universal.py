"""The fixed table. Boards are read from the files that `compile` writes, and run by the tiles that step.yaml proves."""

import json
from collections import Counter
from functools import cache, partial
from itertools import combinations, count, islice, product
from random import Random

import pytest
import yaml
from pysat.solvers import Cadical153

import verify
from gadgets.errors import InputError
from gadgets.universal import MACROS, board_of, picture_of_run
from tests.samples import CATALOG

FOLDER = CATALOG / "plane" / "universal"
AROUND = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
BEAVER = ["a 0 -> 1 R b", "a 1 -> 1 L c", "b 0 -> 1 L a", "b 1 -> 1 R b", "c 0 -> 1 L b"]


def keys_of(path):
    return yaml.load(path.read_text(), yaml.BaseLoader)


def rows_of(text):
    return [line.split() for line in text.splitlines()]


TABLE = keys_of(FOLDER / "table.yaml")
TILES = {name: colours for name, *colours in rows_of(keys_of(FOLDER / "step.yaml")["cases"])[1:]}
CARRIED = {"L": "0-out", "R": "1-out"}
PASSED = {".": "0", "one": "1"}


def text_of(moves, tape="", start="a"):
    return json.dumps({"machine": {"start": start, "input": tape, "moves": moves}})


@pytest.fixture
def compiled(tmp_path):
    def keys(moves, tape=""):
        (tmp_path / "machine.yaml").write_text(text_of(moves, tape))
        verify.compile(tmp_path / "machine.yaml", tmp_path / "board.yaml")
        return keys_of(tmp_path / "board.yaml")

    return keys


def program_on(board):
    """Column -j of the band holds command j, and row -j carries command -j."""
    end, *crossings, front = [token.split("-")[1] for token in rows_of(board)[6] if "-" in token]
    return front + "".join(down for down, _ in reversed(crossings)) + end + "".join(across for _, across in crossings)


@cache
def tile_with(north, west, passes):
    """`passes` says that the next cell is left of the head. Only then can it take the command."""
    fitting = [name for name, colours in TILES.items() if colours[:2] == [north, west]]
    if len(fitting) > 1:
        fitting = [name for name in fitting if TILES[name][3].startswith("go") == passes]
    return fitting[0] if fitting else None


def rows_of_tiles(program):
    """For each step, the tiles near the head by their columns, and the tape. It ends at a row that has no tiling."""
    tape, head = {}, 1

    def colour(column):
        return tape.get(column, "0-out" if column < head else ".")

    for step in count():
        row, signal = {}, "goL" if program[step % len(program)] == "L" else "goR-out"
        assert head - 1 >= -step
        for column in range(max(head - 2, 1 - step), head + 3):
            row[column] = tile_with(colour(column), signal, column + 1 < head)
            if row[column] is None:
                return
            signal = TILES[row[column]][3]
        assert signal == "done-out"
        tape |= {column: TILES[name][2] for column, name in row.items()}
        head = min(column for column in row if tape[column] in PASSED)
        yield row, tape, head


def configurations_on_board(program, states):
    """After each round of the program: the state, and the places of the tape's 1s from the machine's head."""
    width = max(1, (len(states) - 1).bit_length())
    for _, tape, head in islice(rows_of_tiles(program), len(program) - 1, None, len(program)):
        # The head is just before register 2, and bit b is the registers 3b + 1 and 3b + 2.
        places = {column - head - 1 + 6 for column, colour in tape.items() if colour in ("one", "1-out")}
        bits = {place // 9 for place in places}
        assert places == {9 * bit + offset for bit in bits for offset in (3, 6)} and bits & {0, 1, 2, 3} == {0}
        state = int("".join("01"[bit in bits] for bit in range(4, 4 + width)), 2)
        yield states[state], {bit if bit < 0 else bit - 4 - width for bit in bits if not 0 <= bit < 4 + width}


def configurations(moves, tape):
    table = {(state, read): rest for state, read, _, *rest in map(str.split, moves)}
    state, ones = "a", {at for at, symbol in enumerate(tape) if symbol == "1"}
    while True:
        yield state, ones
        if (move := table.get((state, "01"[0 in ones]))) is None:
            return
        write, way, state = move
        ones = {at + {"L": 1, "R": -1}[way] for at in (ones | {0} if write == "1" else ones - {0})}


def random_machine(seed):
    random = Random(seed)
    states = "abc"[: random.randint(1, 3)]
    moves = [
        f"{state} {read} -> {random.choice('01')} {random.choice('LR')} {random.choice(states)}"
        for state, read in product(states, "01")
        if random.random() < 0.85
    ]
    return moves, "".join(random.choices("01", k=random.randrange(5)))


EDGES = [
    (BEAVER, ""),
    ([], ""),
    (["a 1 -> 0 R a"], "1" * 40),  # one state, which halts past a long input
    (["a 0 -> 1 L a", "z 0 -> 1 R y"], "01"),  # states that are never reached
    ([f"{state} 0 -> 1 L {after}" for state, after in zip("abcd", "bcde", strict=True)], ""),  # three bits of state
]


@pytest.mark.parametrize(("moves", "tape"), [*EDGES, *map(random_machine, range(14))])
def test_a_machine_and_its_board_halt_or_go_on_alike(compiled, moves, tape):
    written = compiled(moves, tape)
    assert (written["symbols"], written["rules"]) == (TABLE["symbols"], TABLE["rules"])
    states = list(dict.fromkeys(["a", *(move.split()[-1] for move in moves)]))
    direct = list(islice(configurations(moves, tape), 200))
    halts = len(direct) < 200
    rounds = list(islice(configurations_on_board(program_on(written["board"]), states), len(direct) if halts else 5))
    assert (len(rounds) < len(direct)) if halts else (len(rounds) == 5)
    later = iter(direct * 2 if not halts and direct[0] == direct[1] else direct)
    assert all(configuration in later for configuration in rounds)  # a round makes one step or more


@pytest.mark.parametrize("name", MACROS)
def test_a_macro_does_its_job_whatever_the_registers_hold(name):
    for before, here, after in product((False, True), repeat=3):
        tape, head = {0: before, 3: here, 6: after}, 2 + (3 if name == "left" else 0)
        wanted = tape | {3: here != (name == "flip")}
        halted = False
        for command in MACROS[name]:
            pair = tape.get(head, False), tape.get(head + 1, False)
            if command == "L":
                head -= 1
            elif pair == (True, True):
                halted = True
                break
            elif pair[0]:
                tape[head], head = False, head + 1
            else:
                tape[head + 1], head = not pair[1], head + 2
        assert halted == (name == "stop" and here)
        if not halted:
            assert {at for at in tape if tape[at]} == {at for at in wanted if wanted[at]}
            assert head == (5 if name == "right" or (name == "test" and here) else 2)


def tiling_of(program, steps):
    """The tile at a step and column, counted from the first front, as far as so many steps of the run decide it."""
    run = [(row, dict(tape), head) for row, tape, head in islice(rows_of_tiles(program), steps)]

    @cache
    def tile(step, column):
        down, across = program[-column % len(program)], program[step % len(program)]
        if step + column <= -len(program):
            return f"end-{across}" if step + column == -len(program) else "."
        if step + column <= 0:
            return f"cross-{down}{across}" if step + column < 0 else f"{'front' if step >= 0 else 'idle'}-{across}"
        if step < 0:
            return "skip-0"
        row, tape, head = run[step]
        if column in row:
            return row[column]
        if column < head:
            return f"pass-{across}{tape.get(column, '0')[0]}"
        return f"skip-{PASSED[tape.get(column, '.')]}"

    return tile


def plane_of(tile):
    """The symbol at each cell of a tiling."""

    def symbol(row, column):
        if (row + column) % 2:
            return "abcdefghi"[3 * ((row + column + 1) // 2 % 3) + (column - row + 1) // 2 % 3]
        (step, down), (place, right) = divmod((row + column) // 2 + 1, 3), divmod((column - row) // 2 + 1, 3)
        name = tile(step, place)
        north, west, south, east = TILES[name]
        sides = {(0, 1): north.replace("out", "in"), (1, 0): west.replace("out", "in"), (2, 1): south, (1, 2): east}
        return name if (down, right) == (1, 1) else sides.get((down, right), ".")

    return cache(symbol)


def obeys(symbol, row, column):
    around = Counter(symbol(row + down, column + right) for down, right in AROUND)
    return all(around[other] == int(k) for other, k in TABLE["rules"].get(symbol(row, column), {}).items())


def tile_among(placed, *place):
    return placed.get(place, ".")


def test_two_tiles_obey_the_table_where_they_meet_exactly_if_their_colours_match():
    for first, second, (step, side) in product(TILES, TILES, [((1, 0), 0), ((0, 1), 1)]):
        symbol = plane_of(partial(tile_among, {(0, 0): first, step: second}))
        between = [((step[0] - step[1]) * far, far) for far in range(4)]  # a tile, two colours and a tile
        assert all(obeys(symbol, *cell) for cell in between) == (TILES[first][side + 2] == TILES[second][side])


@pytest.mark.parametrize("program", ["RL", "RLLL", "RLLLRL", "RLLRRL", "RRLLLLRR"])
def test_a_board_has_no_tiling_but_its_run(program):
    """The window reaches so far into the past that the tape is known as far as the head can go."""
    steps, cells = 9, set(product(range(-22, 9), range(-len(program) - 11, 23)))
    holds = {key: number for number, key in enumerate(product(sorted(cells), TILES), 1)}
    with Cadical153() as solver:
        for row, column in sorted(cells):
            choices = [holds[(row, column), name] for name in TILES]
            solver.append_formula([choices, *([-one, -other] for one, other in combinations(choices, 2))])
            for (side, near), name in product(enumerate([(row + 1, column), (row, column + 1)]), TILES):
                if near in cells:
                    fitting = [holds[near, other] for other in TILES if TILES[other][side] == TILES[name][side + 2]]
                    solver.add_clause([-holds[(row, column), name], *fitting])
        for (row, column), name in board_of(program).items():
            if name in TILES:
                down, right = row - 6, column - 3 * len(program)
                solver.add_clause([holds[((down + right) // 6, (right - down) // 6), name]])
        goes_on = len(list(islice(rows_of_tiles(program), steps))) == steps
        assert solver.solve() == goes_on == (program != "RLLLRL")
        if goes_on:
            tile = tiling_of(program, steps)
            solver.add_clause([-holds[cell, tile(*cell)] for cell in cells if 0 <= cell[0] < 8 and cell[1] < 20])
            assert not solver.solve()


def test_a_window_of_a_run_that_goes_on_obeys_the_table(compiled):
    written = compiled(["a 0 -> 1 R a", "a 1 -> 1 R a"], "1")
    board, program = rows_of(written["board"]), program_on(written["board"])
    symbol, front = plane_of(tiling_of(program, 900)), len(board[0]) - 2
    given = {(r - 6, c - front): token for r, row in enumerate(board) for c, token in enumerate(row) if token != "?"}
    assert all(symbol(*cell) == token for cell, token in given.items())
    window = [*product(range(-7, 3), range(-front - 12, 0)), *product(range(-40, 40), range(-20, 40))]
    for step, (_, _, head) in enumerate(islice(rows_of_tiles(program), 890)):  # and all along the way of the head
        window += [(3 * (step - head) + r, 3 * (step + head) + c) for r, c in product(range(-6, 7), repeat=2)]
    assert all(obeys(symbol, *cell) for cell in set(window))
    assert set(TABLE["symbols"]) - {symbol(*cell) for cell in window} <= {"end-L", "end-R"}


def test_the_picture_is_the_run_of_the_tiles():
    program, shown = "RLLRRL", {"0-out": "0", "1-out": "1", ".": "○", "one": "●"}
    for step, (line, (_, tape, head)) in enumerate(
        zip(picture_of_run(program, 12), rows_of_tiles(program), strict=False)
    ):
        band = "".join(program[-column % 6] for column in range(-step - 6, -step))
        cells = (shown[tape.get(column, "0-out" if column < head else ".")] for column in range(-step, 40))
        assert line.strip().rstrip("○") == (band + "".join(cells)).rstrip("○")


@pytest.mark.parametrize("program", ["RLLLRL", "RLLRRL"])
def test_the_solver_finds_the_seventh_step_that_the_run_has(program):
    laid = plane_of(tiling_of("RLLRRL", 1))  # for its pegs
    given = {(row - 6, column - 18): symbol for (row, column), symbol in board_of(program).items()}
    given[9, 27] = "seventh"  # in row 6 and column 3 of the tiles
    board = "".join(
        " ".join(given.get((r, c), laid(r, c) if (r + c) % 2 else "?") for c in range(-25, 33)) + "\n"
        for r in range(-23, 41)
    )
    cases = ["seventh", *(row[3] for row, _, _ in islice(rows_of_tiles(program), 6, 7))]
    assert len(cases) == {"RLLLRL": 1, "RLLRRL": 2}[program]
    keys = {"rules": "catalog:plane/universal/table.yaml", "board": board, "cases": "\n".join(cases)}
    assert verify.check(verify.loads(json.dumps(keys))).ok


ENTRIES = [(symbol, other) for symbol, row in TABLE["rules"].items() for other in row]


@pytest.mark.parametrize(("symbol", "other"), Random(0).sample(ENTRIES, 25))
def test_a_table_with_one_entry_changed_fails(tmp_path, symbol, other):
    row = TABLE["rules"][symbol] | {other: int(TABLE["rules"][symbol][other]) ^ 1}
    (tmp_path / "table.yaml").write_text(json.dumps(TABLE | {"rules": TABLE["rules"] | {symbol: row}}))
    (tmp_path / "step.yaml").write_text((FOLDER / "step.yaml").read_text())
    assert verify.check(tmp_path / "step.yaml").gadgets[0].status == "fail"


def test_a_board_past_the_limit_is_refused_with_its_size_and_nothing_is_written(tmp_path):
    moves = [f"s{state} {read} -> 1 L s{state + 1}" for state in range(2000) for read in "01"]
    (tmp_path / "large.yaml").write_text(text_of(moves, start="s0"))
    with pytest.raises(InputError, match=r"would have [\d,]+ cells; .* limited to 16,000,000"):
        verify.compile(tmp_path / "large.yaml", tmp_path / "board.yaml")
    assert not (tmp_path / "board.yaml").exists()


@pytest.mark.parametrize(
    ("output", "options", "message"),
    [
        ("board.txt", {}, "only a .yaml"),
        ("board.yaml", {"balanced": True}, "for a formula"),
        ("m.yaml", {}, "is an input"),
    ],
)
def test_what_makes_no_sense_for_a_machine_is_refused(tmp_path, output, options, message):
    (tmp_path / "m.yaml").write_text(text_of(BEAVER))
    with pytest.raises(InputError, match=message):
        verify.compile(tmp_path / "m.yaml", tmp_path / output, **options)
    assert (tmp_path / "m.yaml").read_text() == text_of(BEAVER)


def test_a_machine_need_not_be_the_first_key_of_its_line(write):
    titled = json.dumps({"title": "A beaver"} | json.loads(text_of(BEAVER)))
    assert verify.compile(write(titled)).program == verify.compile(write(text_of(BEAVER))).program


@pytest.mark.parametrize("key", ["board", "unlike", "tiles"])
def test_a_key_that_would_change_the_question_is_not_dropped(write, key):
    with pytest.raises(InputError, match=f"would lose `{key}`") as raised:
        verify.compile(write(f"machine: {{start: a}}\n{key}: start\n"))
    assert raised.value.line == 2


def test_a_compiled_board_opens_and_is_never_called_decided(compiled, tmp_path):
    compiled(BEAVER)
    found = verify.plane(tmp_path / "board.yaml")
    assert found.answer == "undecided" and "the board itself" in found.reason


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("machin:\n  start: a\n", 1, "`machine`"),
        ("machine:\n  start: a\ninput: 1\n", 3, "indent `input`"),
        ("machine:\n  start: a\n  input: 12\n", 3, "0s and 1s"),
        ("machine:\n  input: 1\n", 2, "needs a `start`"),
        ("title: none\n", 1, "takes a formula, or"),
    ],
)
def test_a_slip_in_a_machines_file_is_named(write, text, line, message):
    with pytest.raises(InputError, match=message) as raised:
        verify.compile(write(text))
    assert raised.value.line == line


def test_the_report_gives_the_size_and_a_computation(tmp_path):
    verify.report(FOLDER / "table.yaml", output=tmp_path / "report")
    page = (tmp_path / "report" / "table.md").read_text()
    assert f"| **symbols** | {len(TABLE['symbols'])} | several thousand |" in page and "A short computation" in page
