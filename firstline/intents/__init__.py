"""Intent classification on sentence vectors and n-grams."""

from firstline.intents.classifier import IntentClassifier
from firstline.intents.features import EncodedTexts, encode_texts

__all__ = ["EncodedTexts", "IntentClassifier", "encode_texts"]
