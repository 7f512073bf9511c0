"""The sounds of a world's contacts."""

from worm_race.engine.physics.world import Contact, World
from worm_race.engine.stage import Stage

_SOFTEST, HARDEST = 25, 600  # speeds


def sound_contacts(world: World, stage: Stage) -> list[Contact]:
    """Take them out, and sound each as loud as it was hard. Returns those that were heard."""
    heard = [one for one in reversed(world.contacts) if one.speed >= _SOFTEST and one.sound]
    world.contacts.clear()
    for contact in heard:
        stage.sound(contact.sound, min(1, contact.speed / HARDEST))
    return heard
