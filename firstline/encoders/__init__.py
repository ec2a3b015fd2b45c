"""Sentence encoders: texts in, unit vectors out."""

from firstline.encoders.encoder import Encoder
from firstline.encoders.loading import load_encoder

__all__ = ["Encoder", "load_encoder"]
