"""Compiling a function to machine code, once for each install."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, overload

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


@overload
def compiled(function: Function, /) -> Function: ...
@overload
def compiled(**options: Any) -> Callable[[Function], Function]: ...
def compiled(function: Any = None, /, **options: Any) -> Any:
    """Numba's `njit`, releasing the GIL, and cached wherever some folder can be written."""

    def compile_(function: Function) -> Function:
        try:
            return cast(Function, numba.njit(nogil=True, cache=True, **options)(function))
        except RuntimeError:  # Numba found nowhere to keep its cache.
            return cast(Function, numba.njit(nogil=True, **options)(function))

    return compile_(function) if function else compile_
