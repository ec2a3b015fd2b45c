"""Loads a bot, and fails where Rasa would log the problem and carry on without a model."""

import gc
import warnings
from pathlib import Path

from rasa.core.agent import Agent, load_agent
from rasa.core.utils import AvailableEndpoints

from firstline.dialogue import ChatState, decide
from firstline.errors import FirstlineError

from .action_runner import check_bound_actions
from .answers import LOADED_MODELS
from .failures import explain
from .nlg import MISSING_NLG, FirstlineNLG

SERVING_GC_THRESHOLD = 2000
"""Low, so that pauses are short and garbage does not pile up."""


async def load_bot(model: Path, endpoints: Path) -> Agent:
    # The policy does this too, but its error would be taken for a fault of the model.
    check_bound_actions()
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "No valid configuration given to load agent")
            agent = await load_agent(endpoints=AvailableEndpoints.read_endpoints(str(endpoints)))
    except Exception as error:
        raise FirstlineError(f"Cannot use {endpoints}: {explain(error)}") from error
    await load_into(agent, model)
    if problem := why_not_ready(agent):
        raise FirstlineError(problem)
    # A full collection would otherwise walk all of TensorFlow in the middle of a turn.
    gc.freeze()
    gc.set_threshold(SERVING_GC_THRESHOLD)
    return agent


async def load_into(agent: Agent, model: Path) -> None:
    try:
        agent.load_model(model)
        # This proves that the model runs, and spares the first customer its warm-up.
        await agent.parse_message("Hello")
        if scenarios := LOADED_MODELS.get(agent.model_id):
            decide(scenarios.get(), ChatState(), "It does not work")
    except Exception as error:
        raise FirstlineError(
            f"Cannot load the model {model}: {explain(error)}\n`firstline train` writes a new one."
        ) from error


def why_not_ready(agent: Agent) -> str | None:
    if not agent.is_ready():
        return "No model is loaded. Run `firstline train` and restart the server."
    return None if isinstance(agent.nlg, FirstlineNLG) else MISSING_NLG
