"""A demo's hand in the editor, laying out the things of its match's course."""

from typing import Any

from worm_race.engine.geometry import middle
from worm_race.screens.demos.pointer import DemoPointer, Routine
from worm_race.table.turn import Gesture


class Arranger(DemoPointer):
    def __init__(self, editor: Any) -> None:
        super().__init__(editor, editor.camera, middle(editor.places()["eraser"]) + 70)

    def lay(self, things: list[dict[str, Any]]) -> Routine:
        """Each is put down unturned, at its middle."""
        rest = self.at
        for thing in things:
            spot = sum(complex(*point) for point in thing["points"]) / len(thing["points"])
            yield from self._wait(0.5)
            yield from self._make(Gesture(thing.get("kind", ""), [spot]))
        yield from self._glide(rest)
        yield from self._wait(0.6)
