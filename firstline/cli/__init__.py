"""The `firstline` command. Its modules import Rasa and the engine inside functions, to start at once."""

import gc
import sys

import typer

from firstline.errors import FirstlineError

from . import (
    chat,
    evaluate,
    export,
    forget,
    import_,
    init,
    learn,
    operators,
    review,
    rollout,
    scenarios,
    serve,
    suggest,
    teach,
    train,
)

app = typer.Typer(
    help="A support bot that teaches itself from past chats. Run the commands in the bot's folder.",
    no_args_is_help=True,
    add_completion=False,
    # The pretty ones can print local variables, which hold customers' messages.
    pretty_exceptions_enable=False,
)
app.command()(init.init)
app.command("import")(import_.import_)
app.command()(train.train)
app.command()(review.review)
app.command()(chat.chat)
app.command()(serve.serve)
app.command()(operators.operators)
app.command()(teach.teach)
app.command()(learn.learn)
app.command()(rollout.split)
app.command()(rollout.rollback)
app.command()(scenarios.scenarios)
app.command()(suggest.suggest)
app.command()(evaluate.evaluate)
app.command()(export.export)
app.command()(forget.forget)


def main() -> None:
    # Commands make millions of lasting objects, Rasa's among them, and searching those for garbage is slow.
    gc.set_threshold(100_000)
    try:
        app(prog_name="firstline")
    except FirstlineError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error}. Check the path, its permissions and the free space on its disk.")
