"""A fast word-puzzle engine: word ladders and letter grids.

>>> import wordpath
>>> wordpath.Engine().ladder("cold", "warm")["ladder"]
['cold', 'cord', 'card', 'ward', 'warm']
"""

from . import types
from ._engine import Answer, Engine
from ._errors import Error, Notice

__all__ = ["Answer", "Engine", "Error", "Notice", "types"]
