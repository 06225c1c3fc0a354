"""Turns a publisher's original weights into the files that the runtimes load, without PyTorch."""

from collections.abc import Callable

Report = Callable[[float], None]
"""Is told the fraction done. It may raise, to stop the conversion."""
