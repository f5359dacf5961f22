"""Each operation on bytes against the plain loop."""

from hypothesis import given
from hypothesis import strategies as st

from gadgets.game import lanes

VALUES = st.lists(st.sampled_from([0, 0, 0, 0, 1, 2, 30]), min_size=1, max_size=40).map(bytes)


@given(VALUES, st.lists(st.integers(-45, 45), max_size=8))
def test_shifted_sums(values, offsets):
    indices = range(len(values))
    plain = [sum(values[at + offset] for offset in offsets if at + offset in indices) for at in indices]
    assert list(lanes.shifted_sums(values, offsets)) == plain


@given(VALUES)
def test_masks(values):
    other, small, large = values[::-1], lanes.among(values, [0, 1]), lanes.among(values, [2, 30])
    assert list(small) == [int(value < 2) for value in values]
    assert lanes.nonzero(values) == [at for at, value in enumerate(values) if value]
    assert list(lanes.differing(values, other)) == [int(a != b) for a, b in zip(values, other, strict=True)]
    assert list(lanes.within(small, other)) == [b if a < 2 else 0 for a, b in zip(values, other, strict=True)]
    assert lanes.where_all(small, small[::-1]) == [at for at, a in enumerate(values) if max(a, other[at]) < 2]
    merged = lanes.merged([small, large], [other, values])
    assert list(merged) == [b if a < 2 else a for a, b in zip(values, other, strict=True)]
