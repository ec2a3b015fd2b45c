"""Intent accuracy, out-of-scope detection and calibration, with the encoders of the shipped config.yml."""

import argparse
from pathlib import Path

from intent_parts.ablation import measure_parts
from intent_parts.accuracy import RUNS, score_test_files
from intent_parts.examples import shipped_encoders
from intent_parts.glance import check_glances
from intent_parts.scope import fit_scope_curves
from intent_parts.training import compare_training


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds intents/")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--encoders", nargs="+", default=shipped_encoders(), help="score these encoders")
    mode.add_argument("--parts", action="store_true", help="measure what each part of the classifier adds")
    mode.add_argument(
        "--diet", action="store_true", help="time `rasa train nlu` beside Rasa's default pipeline"
    )
    mode.add_argument("--fit-scope", action="store_true", help="fit the out-of-scope curves")
    mode.add_argument(
        "--glance", action="store_true", help="count the intents that the server would pass over"
    )
    arguments = parser.parse_args()
    data = arguments.data / "intents"
    for file in RUNS.values():
        if not (data / file).is_file():
            parser.error(f"{arguments.data} has no intents/{file}")
    if arguments.parts:
        measure_parts(data)
    elif arguments.diet:
        compare_training(data)
    elif arguments.glance:
        check_glances(data, arguments.encoders)
    elif arguments.fit_scope:
        fit_scope_curves(data, arguments.encoders)
    else:
        score_test_files(data, arguments.encoders)


if __name__ == "__main__":
    main()
