"""A position as a picture."""

import io

import pygame

from games.live import LiveMatch
from games.match import Match
from worm_race.engine.renderer import Renderer
from worm_race.engine.stage import Stage
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.workers import InlineExecutor


def png(match: Match, size: tuple[int, int], physics: bool = False) -> bytes:
    """The match as it stands, as an onlooker sees it."""
    stage, renderer, file = Stage(size, InlineExecutor()), Renderer(), io.BytesIO()
    stage.physics.shown = physics
    stage.push(TableScreen(stage, ENTRIES[match.game.name], LiveMatch.scripted(match)))
    stage.update(0)
    renderer.render(stage.frame(), size)
    pygame.image.save(renderer.picture, file, "png")
    return file.getvalue()
