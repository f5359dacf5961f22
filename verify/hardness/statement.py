"""What a statement is. Each file in `statements/` defines one."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from os.path import basename

from gadgets.errors import listed
from gadgets.game.variant import Variant
from verify.hardness.tiles import ProvedTiling
from verify.prover.verdict import Verdict


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Something finite that the machine checks of a proved tiling."""

    says: str  # whole sentences, in the Markdown of `proof.py`
    # Why it does not hold, in a line and perhaps a drawing; None if it holds. The verdicts are on the kit's gadgets.
    obstacle: Callable[[ProvedTiling, Sequence[Verdict]], str | None]
    tile_property: str | None = None  # if it asks only that each tile have this. Such gadgets are tried first


@dataclass(frozen=True, kw_only=True)
class Statement:
    """It is proved of a game once a tiling is, if all that it needs holds."""

    name: str
    says: str  # one sentence, with no capital and no full stop
    needs: "tuple[Statement | Condition, ...]"
    proof: str  # from the lemma, the reduction and what it needs, in the Markdown of `proof.py`
    game_obstacle: Callable[[Variant], str | None] = lambda variant: None  # why it has no meaning in a game, if so

    def meaningless(self, variant: Variant) -> str | None:
        """Why it has no meaning in a game, or a statement that it needs has none."""
        inherited = (need.meaningless(variant) for need in self.needs if isinstance(need, Statement))
        return self.game_obstacle(variant) or next(filter(None, inherited), None)

    @property
    def conditions(self) -> list[Condition]:
        """Its own, and those of the statements that it needs."""
        nested = ([need] if isinstance(need, Condition) else need.conditions for need in self.needs)
        return list(dict.fromkeys(condition for some in nested for condition in some))

    @property
    def depth(self) -> int:
        """The length of the longest chain of statements that it rests on."""
        return max((need.depth + 1 for need in self.needs if isinstance(need, Statement)), default=0)


def every_tile_is(name: str, says: str) -> Condition:
    """The condition that each tile has a property. Its obstacle names the gadgets to blame, or else the tiles."""

    def obstacle(found: ProvedTiling, gadgets: Sequence[Verdict]) -> str | None:
        tiles = found.lacking(name)
        if not tiles:
            return None
        files = {file for tile in tiles for file in tile.files}
        names = short_names(one.file for one in gadgets)
        culprits = [names[one.file] for one in gadgets if one.file in files and not one.properties.get(name)]
        culprits = culprits or list(dict.fromkeys(tile.title for tile in tiles))
        verb = "is" if len(culprits) == 1 else "are"
        return f"it needs {name} tiles, but {listed(culprits)} {verb} not {name}"

    return Condition(says=says, obstacle=obstacle, tile_property=name)


def short_names(files: Iterable[str]) -> dict[str, str]:
    """Each file without its folder, unless another has the same name."""
    names = {file: basename(file) for file in files}
    uses = Counter(names.values())
    return {file: name if uses[name] == 1 else file for file, name in names.items()}
