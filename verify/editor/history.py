"""Undo and redo."""

from collections import deque

from gadgets.game.grid import Cell
from verify.editor.edits import Edited

STEPS = 500


class History:
    """A text, and those before and after it. `revision` grows with every change, so it never names two texts."""

    def __init__(self, first: Edited) -> None:
        self._now = first
        self.revision = 0
        self.past: deque[Edited] = deque(maxlen=STEPS)
        self.future: list[Edited] = []
        self._gesture: str | None = None

    @property
    def text(self) -> str:
        """The present one."""
        return self._now.text

    @property
    def counted(self) -> frozenset[Cell]:
        """Its clues that follow the mines."""
        return self._now.counted

    def change(self, edited: Edited, gesture: str | None = None) -> None:
        """Go on to this text. The changes of one gesture, such as a stroke of the mouse, are undone together."""
        if edited.text == self.text and edited.counted == self.counted:
            return
        if gesture is None or gesture != self._gesture:
            self.past.append(self._now)
        self.future.clear()
        self._go_to(edited, gesture)

    def insert(self, edited: Edited) -> None:
        """Go on to a text that the user did not write. What they have undone can still be redone."""
        future = list(self.future)
        self.change(edited)
        self.future = future

    def undo(self) -> None:
        """Go back one step, if there is one."""
        if self.past:
            self.future.append(self._now)
            self._go_to(self.past.pop())

    def redo(self) -> None:
        """Take again the step that was last undone, if there is one."""
        if self.future:
            self.past.append(self._now)
            self._go_to(self.future.pop())

    def renew(self) -> None:
        """Give the same text a new revision, because it may no longer mean the same."""
        self.revision += 1

    def _go_to(self, edited: Edited, gesture: str | None = None) -> None:
        self._now, self._gesture = edited, gesture
        self.revision += 1
