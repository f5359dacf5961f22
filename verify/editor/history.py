"""Undo and redo."""

from collections import deque

STEPS = 500


class History:
    """A text, and those before and after it. `revision` grows with every change, so it never names two texts."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.revision = 0
        self.past: deque[str] = deque(maxlen=STEPS)
        self.future: list[str] = []
        self._gesture: str | None = None

    def change(self, text: str, gesture: str | None = None) -> None:
        """Go on to this text. The changes of one gesture, such as a stroke of the mouse, are undone together."""
        if text == self.text:
            return
        if gesture is None or gesture != self._gesture:
            self.past.append(self.text)
        self.future.clear()
        self._go_to(text, gesture)

    def undo(self) -> None:
        """Go back one step, if there is one."""
        if self.past:
            self.future.append(self.text)
            self._go_to(self.past.pop())

    def redo(self) -> None:
        """Take again the step that was last undone, if there is one."""
        if self.future:
            self.past.append(self.text)
            self._go_to(self.future.pop())

    def renew(self) -> None:
        """Give the same text a new revision, because it may no longer mean the same."""
        self.revision += 1

    def _go_to(self, text: str, gesture: str | None = None) -> None:
        self.text, self._gesture = text, gesture
        self.revision += 1
