"""Changing one item of a tuple, as immutable states must."""

from typing import TypeVar

Item = TypeVar("Item")


def replaced(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """With one copy fewer."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
