"""What a chat so far tells of the agent's next message, as vectors and named features."""

from dataclasses import dataclass, field

import numpy as np

from ...language import has_question_mark
from ...mining.merging import Floats
from ...transcripts import Message
from .telling import TellingWords, words_of

VECTOR_WEIGHT = 2.0
WEIGHTS = {"says": 0.3, "pair": 0.2, "said": 0.15, "starts": 0.4, "ends": 0.4, "length": 0.7, "again": 0.7}
"""A message has many words, and each tells less than any other feature."""
MAX_TURNS, MAX_ACTIONS = 8, 3
PROGRESS = ("told:", "taken:")
"""The features that say which facts the customer has told, and which steps the agent has taken."""
WORD_WEIGHTS = {"customer": 0.4, "agent": 0.25, "action": 1.0}
GROUP_WEIGHT = 2.0

Features = dict[str, float]


def message_features(message: Message, habit: int | None, group: int | None) -> Features:
    """Of one message alone. `habit` and `group` count only for an agent's."""
    role = message.role
    features = {f"role:{role}": 1.0} | {
        f"{role}:{word}": WORD_WEIGHTS[role] for word in words_of(message.text)
    }
    return features | {f"habit:{habit}": 1.0, f"group:{group}": GROUP_WEIGHT} if role == "agent" else features


@dataclass
class Context:
    """Takes a redacted chat's messages in order."""

    dimension: int
    telling: TellingWords
    _customer: list[Floats] = field(default_factory=list)
    _agent: list[Floats] = field(default_factory=list)
    _groups: list[int | None] = field(default_factory=list)
    _latest: str = ""
    """What the customer has written since the agent's message before."""
    _told: Features = field(default_factory=dict)
    """How well the customer has answered each group, asked or not."""
    _actions: int = 0
    _fresh_actions: list[list[str]] = field(default_factory=list)
    _reported: int | None = None
    """The group that came after the last action."""
    _lasting: set[str] = field(default_factory=set)
    _role: str = ""

    def add(self, message: Message, vector: Floats, group: int | None) -> None:
        """`group` is that of the habit which an agent's message is, if any."""
        if message.role == "customer":
            self._latest = message.text if self._role == "agent" else f"{self._latest} {message.text}"
            self._customer.append(vector)
            for word in words_of(message.text):
                self._lasting.add(f"said:{word}")
                for answered, strength in self.telling.get(word, {}).items():
                    name = f"told:{answered}"
                    self._told[name] = max(strength, self._told.get(name, 0))
        elif message.role == "agent":
            self._lasting.add(f"again:{group}" if group in self._groups else f"taken:{group}")
            self._agent.append(vector)
            self._groups.append(group)
            self._reported = group if self._role == "action" else self._reported
            self._fresh_actions = []
        else:
            self._actions += 1
            self._fresh_actions.append(words := words_of(message.text))
            self._lasting.update(f"acted:{word}" for word in words)
        self._role = message.role

    def vector(self) -> Floats:
        """The customer's last message, the first, the mean of all, and the agent's last."""
        silence = [np.zeros(self.dimension, np.float32)]
        customer, agent = self._customer or silence, self._agent or silence
        parts = [customer[-1], customer[0], np.mean(customer, axis=0), agent[-1]]
        return np.asarray(VECTOR_WEIGHT * np.concatenate(parts), np.float32)

    def features(self) -> Features:
        words = words_of(self._latest)
        last_action = " ".join(self._fresh_actions[-1]) if self._fresh_actions else ""
        names = {
            *self._lasting,
            *(f"acts:{word}" for action in self._fresh_actions for word in action),
            *(f"says:{word}" for word in words),
            *(f"pair:{first} {second}" for first, second in zip(words, words[1:], strict=False)),
            *((f"starts:{words[0]}", f"ends:{words[-1]}") if words else ()),
            *(f"back{n}:{group}" for n, group in enumerate(reversed(self._groups[-2:]))),
            f"then:{self._groups[-1:]} {last_action}",
            f"length:{len(words).bit_length()}",
            f"asks:{has_question_mark(self._latest)}",
            f"role:{self._role}",
            f"reported:{self._reported}",
            f"turns:{min(len(self._agent), MAX_TURNS)}",
            f"actions:{min(self._actions, MAX_ACTIONS)}",
            f"fresh:{min(len(self._fresh_actions), MAX_ACTIONS)}",
        }
        return self._told | {name: WEIGHTS.get(name.partition(":")[0], 1.0) for name in names}
