"""Sentence encoders: texts in, unit vectors out."""

from firstline.encoders.encoder import Encoder, Layers
from firstline.encoders.loading import load_encoder

__all__ = ["Encoder", "Layers", "load_encoder"]
