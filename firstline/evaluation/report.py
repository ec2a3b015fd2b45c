"""The HTML report: one file, with no script and nothing to fetch."""

from datetime import date

from jinja2 import Environment, PackageLoader, StrictUndefined

from .evaluating import Evaluation
from .figures import figures
from .maps import lay_out_map
from .plot import lay_out_plot
from .verdicts import ENDINGS

LAST_LINES = 5
MAPS_OPEN = 1


def render_report(evaluation: Evaluation) -> str:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["percent"] = "{:.0%}".format
    templates.filters["number"] = "{:,}".format
    shown = figures(evaluation)
    return templates.get_template("report.html").render(
        shown,
        labels=ENDINGS,
        today=date.today(),
        plot=lay_out_plot(shown),
        mined=evaluation.model.scenarios,
        lay_out_map=lay_out_map,
        last_lines=LAST_LINES,
        maps_open=MAPS_OPEN,
    )
