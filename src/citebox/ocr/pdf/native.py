"""Fast calls into pdfium, for the functions that are called for each object or word of a page.

ctypes spends more on checking arguments than pdfium spends on answering, so these bindings check nothing. Pass every
pointer as a `Handle` or by `ctypes.byref`: a bare integer would be cut to 32 bits.
"""

import ctypes
from collections.abc import Callable
from typing import Any


class Handle(ctypes.c_void_p):
    """One of pdfium's objects. As a subclass it is not turned into an integer when a function returns it."""


def handle_of(pointer: Any) -> Handle:  # noqa: ANN401
    """A ctypes pointer as a `Handle`."""
    return ctypes.cast(pointer, Handle)


def bind(function: Any, returns: type[Any] = ctypes.c_int) -> Callable[..., Any]:  # noqa: ANN401
    """A copy of a pdfium function that does not check its arguments."""
    bound: Any = ctypes.PYFUNCTYPE(returns)(handle_of(function).value or 0)
    bound.argtypes = None
    fast: Callable[..., Any] = bound
    return fast
