"""`firstline export`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from firstline.errors import FirstlineError

from .bot import TRANSCRIPTS
from .models import ModelOption, find_model, load_scenarios
from .terminal import count


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the Rasa project.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the files of an earlier export.")] = False,
    model: ModelOption = None,
) -> None:
    """Write the scenarios as plain Rasa NLU examples, stories, rules and responses."""
    archive = find_model(model)
    data = TRANSCRIPTS.parent.resolve()
    if folder.resolve().is_relative_to(data) or (folder / data.name).resolve() == data:
        raise FirstlineError(
            f"An export to {folder} would enter the bot's own {data.name}/ and be trained on with it. "
            "Name another folder, such as exported."
        )
    from firstline import exporting

    exporting.check_folder(folder, force)
    project = exporting.build_project(load_scenarios(archive))
    exporting.write_project(project, folder)
    print(f"Wrote {', '.join(count(number, noun) for noun, number in project.counts().items())} to {folder}.")
    print(f"Next:\n  cd {shlex.quote(str(folder))}\n  rasa data validate\n  rasa train")
