"""Judges whether a sentence that an agent wrote to one customer may be said to another."""

from .concern import Concern
from .screen import Screen
from .units import split_units

__all__ = ["Concern", "Screen", "split_units"]
