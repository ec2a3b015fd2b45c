"""What a team can set in config.yml."""

import math
from dataclasses import dataclass

from ..errors import FirstlineError
from ..language import without_region

ENGLISH_ENTAILMENT = "cross-encoder/nli-MiniLM2-L6-H768"
MAX_EXPLORATION = 0.25


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    encoder: str | None = None
    entailment: str | bool = True
    """A model that checks answers against recorded ones. True takes the default, which English alone has."""
    error_rate: float = 0.05
    """The share of chats in which the bot may take a wrong step."""
    frequency_weight: float = 1.0
    reliability_weight: float = 3.0
    efficiency_weight: float = 0.5
    hand_off_below: float = 0.1
    """The forecast chance of resolving under which the bot hands off early."""
    exploration: float = 0.05
    """Where several harmless fixes suit, the share of customers who get another than the best."""

    def __post_init__(self) -> None:
        if (
            not isinstance(self.language, str)
            or not self.language.replace("-", "").replace("_", "").isalnum()
        ):
            raise FirstlineError(
                f"The language {self.language!r} is not a code such as en. Fix it in config.yml."
            )
        if self.encoder is not None and not isinstance(self.encoder, str):
            raise FirstlineError(
                f"The encoder {self.encoder!r} is not a name or a folder. Fix it in config.yml."
            )
        if not isinstance(self.entailment, str | bool):
            raise FirstlineError(
                f"entailment is {self.entailment!r}. Set it in config.yml to true, false, a name or a folder."
            )
        if not _is_number(self.error_rate) or not 0 < self.error_rate <= 0.5:
            raise FirstlineError(
                f"error_rate is {self.error_rate!r}. Set it in config.yml to a share above 0 and up to 0.5, "
                "such as 0.05."
            )
        if not _is_number(self.hand_off_below) or not 0 <= self.hand_off_below < 1:
            raise FirstlineError(
                f"hand_off_below is {self.hand_off_below!r}. Set it in config.yml to a chance from 0 to "
                "under 1, such as 0.1."
            )
        if not _is_number(self.exploration) or not 0 <= self.exploration <= MAX_EXPLORATION:
            raise FirstlineError(
                f"exploration is {self.exploration!r}. Set it in config.yml to a share from 0 to "
                f"{MAX_EXPLORATION}, such as 0.05."
            )
        for name in ("frequency_weight", "reliability_weight", "efficiency_weight"):
            if not _is_number(weight := getattr(self, name)) or weight < 0:
                raise FirstlineError(f"{name} is {weight!r}. Set it in config.yml to a number from 0 up.")

    @property
    def weights(self) -> tuple[float, float, float]:
        return self.frequency_weight, self.reliability_weight, self.efficiency_weight

    @property
    def language_code(self) -> str:
        """Without its region: en for en-GB."""
        return without_region(self.language)

    @property
    def encoder_name(self) -> str:
        return self.encoder or ("minilm" if self.language_code == "en" else "use")

    @property
    def entailment_name(self) -> str | None:
        if self.entailment is True:
            return ENGLISH_ENTAILMENT if self.language_code == "en" else None
        return self.entailment or None
