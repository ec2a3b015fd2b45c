"""The featurizer and the classifier in real Rasa pipelines."""

import asyncio

import pytest
import yaml
from rasa.core.agent import Agent
from rasa.model_training import train_nlu
from rasa.shared.nlu.training_data.message import Message

from firstline.components.classifier import FirstlineIntentClassifier
from firstline.components.featurizer import UniversalSentenceEncoderFeaturizer
from firstline.encoders import load_encoder
from firstline.errors import FirstlineError

FEATURIZER = {"name": "firstline.components.featurizer.UniversalSentenceEncoderFeaturizer"}
MINILM = FEATURIZER | {"encoder": "minilm"}
CLASSIFIER = {"name": "firstline.components.classifier.FirstlineIntentClassifier"}
TOKENIZER = {"name": "WhitespaceTokenizer"}
CITIES = ["Berlin", "Paris", "London", "Rome", "Oslo", "Vienna"]
EXAMPLES = {
    "greet": ["hello", "hi", "good morning", "hey there", "good evening", "hi there"],
    "travel": [f"{start} [{city}](city)" for city in CITIES for start in ("I fly to", "book a trip to")],
    "faq/hours": ["when are you open?", "what are your opening hours"],
    "faq/price": ["how much does it cost?", "what is the price"],
}
RESPONSES = {"utter_faq/hours": [{"text": "Nine to five."}], "utter_faq/price": [{"text": "Ten euros."}]}


@pytest.fixture
def train(tmp_path, monkeypatch):
    """Trains a pipeline, loads the model, and returns its parser."""
    monkeypatch.chdir(tmp_path)

    def train(*pipeline, examples=EXAMPLES):
        nlu = [{"intent": name, "examples": [{"text": t} for t in texts]} for name, texts in examples.items()]
        config = {
            "recipe": "default.v1",
            "assistant_id": "test",
            "language": "en",
            "pipeline": list(pipeline),
        }
        (tmp_path / "nlu.yml").write_text(
            yaml.safe_dump({"version": "3.1", "nlu": nlu, "responses": RESPONSES})
        )
        (tmp_path / "config.yml").write_text(yaml.safe_dump(config))
        agent = Agent.load(train_nlu("config.yml", "nlu.yml", "models"))
        return lambda text: asyncio.run(agent.parse_message(text))

    return train


def test_the_english_pipeline(train):
    parse = train(FEATURIZER, MINILM, CLASSIFIER | {"ranking_length": 2})
    result = parse("Ich möchte eine Reise nach Berlin buchen")
    assert result["intent"] == {"name": "travel", "confidence": pytest.approx(1, abs=0.3)}
    assert result["intent_ranking"][0] == result["intent"]
    assert len(result["intent_ranking"]) == 2
    assert set(result) == {"text", "intent", "intent_ranking", "entities"}
    assert parse("what does it cost")["intent"]["name"] == "faq"
    assert all(parse(text)["intent"]["confidence"] < 0.3 for text in ["", "🦆", "sdfkj wer"])


def test_new_examples_are_not_hidden_by_rasas_cache(train):
    train(MINILM, CLASSIFIER)
    parse = train(MINILM, CLASSIFIER, examples=EXAMPLES | {"printer": ["the printer is jammed"]})
    assert parse("my printer jammed")["intent"]["name"] == "printer"


def test_stock_diet_finds_intents_and_entities(train):
    small = {"epochs": 40, "number_of_transformer_layers": 1, "transformer_size": 64, "random_seed": 1}
    result = train(TOKENIZER, FEATURIZER, {"name": "DIETClassifier", **small})("I fly to Madrid")
    assert result["intent"]["name"] == "travel"
    assert [(entity["entity"], entity["value"]) for entity in result["entities"]] == [("city", "Madrid")]


def test_stock_response_selector(train):
    parse = train(TOKENIZER, MINILM, CLASSIFIER, {"name": "ResponseSelector", "epochs": 20, "random_seed": 1})
    chosen = parse("what does it cost")["response_selector"]["default"]["response"]
    assert chosen["intent_response_key"] == "faq/price"


def test_stock_logistic_regression(train):
    parse = train(FEATURIZER, {"name": "LogisticRegressionClassifier"})
    assert parse("Guten Tag")["intent"]["name"] == "greet"
    assert parse("a flight to Lisbon")["intent"]["name"] == "travel"


def test_the_sentence_feature_is_the_encoders_vector():
    config = UniversalSentenceEncoderFeaturizer.get_default_config()
    (message,) = UniversalSentenceEncoderFeaturizer("featurizer", config).process([Message.build("hi there")])
    sequence, sentence = message.get_dense_features("text")
    assert sequence is None
    assert sentence.features.tolist() == load_encoder("use").encode(["hi there"]).tolist()


def test_bad_settings_are_named():
    config = UniversalSentenceEncoderFeaturizer.get_default_config()
    with pytest.raises(FirstlineError, match="encoder in config.yml is None"):
        UniversalSentenceEncoderFeaturizer("featurizer", config | {"encoder": None})
    with pytest.raises(FirstlineError, match="ranking_length in config.yml is -1"):
        FirstlineIntentClassifier({"ranking_length": -1}, None, None)
