"""What the library and the records share: they open at once, however many matches there are."""

from abc import abstractmethod

from worm_race.engine.app import App
from worm_race.engine.scene import Scene

AT_ONCE = 50
"""The files that are read in one frame."""


class ReadingScene(Scene):
    """A scene about all the saved matches, which reads them over its first frames."""

    stage: App

    def __init__(self, stage: App) -> None:
        super().__init__(stage)
        self.library = stage.home.library
        self.reading = self.library.read_ahead(AT_ONCE)
        """Whether some are still unread."""

    @abstractmethod
    def uncovered(self) -> None:
        """It is also called once the last has been read."""

    def update(self, seconds: float) -> bool:
        if not self.reading or self.library.read_ahead(AT_ONCE):
            return self.reading  # so that the window does not sleep
        self.reading = False
        self.uncovered()
        return True
