"""Writes reference_vectors.npz and tiny_xlmr/ with PyTorch, which Firstline itself does not need.

Run it in an environment of its own, after `pip install sentence-transformers`.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from sentence_transformers import SentenceTransformer, models
from tokenizers import SentencePieceUnigramTokenizer, processors
from transformers import PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

HERE = Path(__file__).parent
TEXTS = [
    "My VPN drops every hour.",
    "hi",
    "",
    "Ich habe mein Passwort vergessen und komme nicht mehr rein",
    "Принтер не печатает, что делать?",
    "打印机坏了",
    "thanks, still broken 😞",
    "The laptop shows ERROR 0x80070057 after the update. " * 12,
]


def tiny_xlmr(scratch):
    """Random weights, first-token pooling and a dense layer, with room for only 40 tokens."""
    pieces = SentencePieceUnigramTokenizer()
    pieces.train_from_iterator(TEXTS, 100, False, ["<s>", "<pad>", "</s>", "<unk>"], unk_token="<unk>")
    pieces.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    PreTrainedTokenizerFast(tokenizer_object=pieces._tokenizer, pad_token="<pad>").save_pretrained(scratch)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = XLMRobertaConfig(vocab_size=100, max_position_embeddings=42, initializer_range=0.3, **sizes)
    XLMRobertaModel(config).save_pretrained(scratch)
    modules = [
        models.Transformer(scratch, max_seq_length=32),
        models.Pooling(16, "cls"),
        models.Dense(16, 12),
    ]
    model = SentenceTransformer(modules=modules)
    model.save(str(HERE / "tiny_xlmr"), create_model_card=False)
    return model


with TemporaryDirectory() as scratch:
    encoders = {
        "use": SentenceTransformer("sentence-transformers/distiluse-base-multilingual-cased-v2"),
        "minilm": SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2"),
        "tiny_xlmr": tiny_xlmr(scratch),
    }
    vectors = {name: model.encode(TEXTS, normalize_embeddings=True) for name, model in encoders.items()}
np.savez(HERE / "reference_vectors.npz", texts=TEXTS, **{k: v.astype(np.float16) for k, v in vectors.items()})
