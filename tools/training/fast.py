"""numba if it is installed. Without it the same code runs slowly, which is enough for tests."""

import os
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def fast(function: Function) -> Function:
    if os.environ.get("NUMBA_DISABLE_JIT") or not find_spec("numba"):
        return function
    return cast(Function, import_module("numba").njit(nogil=True, fastmath=True)(function))
