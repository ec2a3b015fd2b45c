import json
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import lxml.html
import pytest

from firstline.dialogue import Reason
from firstline.evaluation import Evaluation, figures, render_report
from firstline.evaluation.maps import MAX_STEPS, lay_out_map
from firstline.evaluation.verdicts import HANDOFFS, Line, Verdict
from firstline.mining.scenario import Branch, Target

MARKUP = '"><script>alert(1)</script><img src=x> {{ 7*7 }}'


@pytest.fixture
def new_bot(firstline, export, tmp_path):
    firstline(tmp_path, "init", ".")
    (tmp_path / "data" / "transcripts" / "chats.jsonl").write_text(export.read_text())
    return tmp_path


def test_it_needs_no_model_and_reads_the_bots_settings(firstline, new_bot):
    config = new_bot / "config.yml"
    config.write_text(config.read_text().replace("error_rate: 0.05", "error_rate: 0.07"))
    result = firstline(new_bot, "evaluate", "--json")
    shown = json.loads(result.stdout)
    assert shown["played"] == sum(ending["chats"] for ending in shown["endings"].values()) == 60
    assert shown["endings"]["finished"]["share"] > 0.7 and shown["endings"]["wrong"]["chats"] == 0
    assert {"error_rate": 0.07, "endings": shown["endings"]} in shown["curve"]
    assert "Part 5 of 5" in result.stderr
    page = lxml.html.parse(new_bot / "results" / "evaluation.html")
    assert len(page.xpath("//svg[@class='map']")) == 3
    assert page.xpath("//tr[@class='current']/td[1]/text()") == ["0.07 (yours)"]


def test_it_follows_the_teams_decisions(firstline, new_bot):
    (new_bot / "review.yml").write_text("version: 1\napproved_only: true\n")
    summary = " ".join(firstline(new_bot, "evaluate").stdout.split())
    assert "Would hand off at once 100% (94% to 100%)" in summary


@pytest.mark.parametrize(
    ("file", "text", "error"),
    [
        (
            "data/transcripts/chats.jsonl",
            '{"id": "1", "messages": [{"role": "customer", "text": "hi"}]}',
            "0 of 1",
        ),
        ("config.yml", "policies: [", "not valid YAML"),
        ("config.yml", "policies: [{name: RulePolicy}]", "no ScenarioPolicy"),
        ("config.yml", "policies: [{name: ScenarioPolicy, eror_rate: 1}]", "'eror_rate'"),
    ],
)
def test_bad_input_is_explained(firstline, new_bot, file, text, error):
    (new_bot / file).write_text(text)
    assert error in firstline(new_bot, "evaluate", succeeds=False).stderr


def test_the_report_replaces_no_other_kind_of_file(firstline, new_bot):
    assert ".html" in firstline(new_bot, "evaluate", "--output", "domain.yml", succeeds=False).stderr


def test_every_reason_to_hand_off_has_words():
    assert set(get_args(Reason)) <= HANDOFFS.keys()


def test_markup_stays_text_and_nothing_is_fetched(tidy_model):
    scenario = next(iter(tidy_model.scenarios.values())).copy(deep=True)
    model = replace(tidy_model, knowledge=replace(tidy_model.knowledge))
    model.scenarios = {scenario.id: scenario}
    scenario.title = scenario.entry.examples[0] = MARKUP
    for step in scenario.steps.values():
        step.reply.text, step.reply.status = MARKUP, "held"
    verdict = Verdict(
        MARKUP, "wrong", "wrong_branch", [Line("customer", MARKUP), Line("bot", MARKUP)], MARKUP
    )
    evaluation = Evaluation(model, 0, 1, 1, {0.05: [verdict]})
    page = lxml.html.fromstring(render_report(evaluation))
    assert not page.xpath(
        "//script | //img | //link | //*[@src] | //*[@href and not(starts-with(@href, '#'))]"
    )
    assert page.xpath("//p[contains(@class, 'bubble')]/text()") == [MARKUP, MARKUP]
    assert len(page.xpath("//g[contains(@class, 'left')]")) == len(scenario.steps)
    assert figures(evaluation)["endings"]["wrong"] == {"chats": 1, "share": 1.0, "low": 0.2065, "high": 1.0}


def test_a_tangled_map_has_no_overlap(tidy_model):
    scenario = next(iter(tidy_model.scenarios.values())).copy(deep=True)
    step = next(iter(scenario.steps.values()))
    for number in range(60):
        targets = [Target(step=f"s{(number * factor + 1) % 60}", count=factor) for factor in (2, 3, 7)]
        branches = [Branch(answer="other", examples=["any"], targets=targets)]
        scenario.steps[f"s{number}"] = step.copy(update={"id": f"s{number}", "branches": branches})
    drawn = lay_out_map(scenario)
    assert (len(drawn.boxes), drawn.hidden_steps) == (MAX_STEPS + 1, len(scenario.steps) - MAX_STEPS)
    assert all(above.y + above.height < below.y for above, below in pairwise(drawn.boxes))
    assert min(box.width for box in drawn.boxes) > 400 and drawn.arcs
