"""Undo and redo over immutable states."""

from typing import Generic, TypeVar

State = TypeVar("State")


class History(Generic[State]):
    def __init__(self, start: State) -> None:
        self.past = [start]
        """From the start to the present."""
        self._undone: list[State] = []

    @property
    def now(self) -> State:
        return self.past[-1]

    @property
    def can_undo(self) -> bool:
        return len(self.past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def do(self, state: State) -> None:
        if state != self.now:
            self.past.append(state)
            self._undone.clear()

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self.past.pop())

    def redo(self) -> None:
        if self.can_redo:
            self.past.append(self._undone.pop())
