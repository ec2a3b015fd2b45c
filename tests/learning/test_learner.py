from dataclasses import replace
from random import Random

import numpy as np
import pytest

from firstline.dialogue import ChatState, Settings, train
from firstline.errors import FirstlineError
from firstline.learning import CandidateRating, learn, recover_ranker, save_ranker, with_ranker
from firstline.learning.learner import METHODS
from firstline.learning.networks import NETWORKS
from firstline.learning.ranker import MeasureWeights
from firstline.review import Decisions, Reviewer

WORKED, FAILED = "that worked, thanks", "still broken"


def after(model, chats, *arguments, **options):
    reordering = learn(model, chats, *arguments, **options)
    return with_ranker(model, reordering.ranker) if reordering.is_better else model


def reviewed(model, **entry):
    return Reviewer(model).apply(Decisions.parse_obj({"replies": [entry]})).model


@pytest.fixture(scope="module")
def reordering(mined, drifted):
    return learn(mined, drifted)


@pytest.fixture(scope="module")
def learned(mined, reordering):
    return with_ranker(mined, reordering.ranker)


def test_the_fix_that_now_works_goes_first_and_the_others_follow(helpdesk, mined, learned, reordering):
    order = helpdesk.order(learned)
    assert order[0] == "channel" and set(order[1:3]) == {"driver", "router"}
    assert reordering.is_better and 0 < reordering.comparison.gain.low < reordering.comparison.gain.high < 1
    assert learned.id == mined.id
    assert helpdesk.order(learned, answer="yes") == helpdesk.order(mined, answer="yes")


def test_a_fix_after_a_question_is_learned_for_that_answer_alone(helpdesk, mined):
    model = after(mined, helpdesk.serve(mined, {"toner": 0.9}, 60, answer="yes"))
    assert helpdesk.order(model, answer="yes") == ["toner", "queue"]
    assert helpdesk.order(model, answer="no") == ["socket"]


@pytest.mark.parametrize(
    "options", [{"method": "reinforce"}, {"method": "reinforce-learned"}, {"network": "per-action"}], ids=str
)
def test_the_other_ways_follow_the_drift_too(helpdesk, mined, drifted, options):
    assert helpdesk.order(after(mined, drifted, **options))[0] == "channel"


def test_evolution_finds_weights_that_suit_the_served_chats(helpdesk, mined):
    reordering = learn(mined, helpdesk.serve(mined, {"router": 0.9}, 60), method="evolution")
    frequency, reliability, _ = reordering.ranker.scorer.weights
    assert helpdesk.order(with_ranker(mined, reordering.ranker))[0] == "router"
    assert frequency / reliability > Settings.frequency_weight / Settings.reliability_weight


@pytest.mark.parametrize("trained_on", ["this model", "an earlier model"])
def test_supervised_learning_follows_operators_ratings(helpdesk, mined, trained_on):
    state = (
        ChatState(model=mined.id) if trained_on == "this model" else ChatState(steps=("s99",), model="old")
    )
    ratings = [
        CandidateRating(state, said, None, helpdesk.fixes[fix], fix == "channel")
        for said in ("My wifi keeps dropping", "I keep losing my wifi connection")
        for fix in ("channel", "driver")
    ]
    assert helpdesk.order(after(mined, [], ratings, method="supervised"))[0] == "channel"


def test_recent_chats_outweigh_more_old_ones(helpdesk, mined):
    old = helpdesk.serve(mined, {"driver": 0.9}, 250)
    assert helpdesk.order(after(mined, old + helpdesk.serve(mined, {"router": 0.8}, 80, 250)))[0] == "router"
    backdated = [replace(chat, time=-chat.time) for chat in helpdesk.serve(mined, {"router": 0.8}, 80, 250)]
    assert helpdesk.order(after(mined, old + backdated))[0] == "driver"


def test_one_customer_cannot_steer(helpdesk, mined, drifted):
    loud = [replace(chat, customer="loud", time=chat.time + 1e5, rating=True) for chat in drifted]
    reordering = learn(mined, helpdesk.serve(mined, {"driver": 0.9}, 10) + loud)
    assert helpdesk.order(with_ranker(mined, reordering.ranker))[0] == "driver"
    assert reordering.tally["repeated"] > 150 and reordering.tally["worked"] <= 11
    assert learn(mined, loud).comparison is None


@pytest.mark.parametrize("words", [None, "ok", "thanks"])
def test_silence_and_bare_thanks_are_no_success(helpdesk, mined, words):
    def replies(fix):
        return FAILED if fix == "driver" else words

    reordering = learn(mined, [helpdesk.chat(mined, replies, seed=seed)[0] for seed in range(30)])
    assert reordering.tally["worked"] == 0 and reordering.tally["unknown"] >= 25


def test_the_reward_model_learns_unrated_words_from_rated_ones_but_not_silence(helpdesk, mined):
    def worked(words):
        chats = [helpdesk.chat(mined, lambda fix: words, seed=seed)[0] for seed in range(40)]
        rated = [replace(chat, verdict=True) for chat in chats[:30]]
        return learn(mined, rated + chats[30:], method="evolution").tally["worked"]

    assert (worked("cheers, bye"), worked(None)) == (40, 30)


def test_a_rating_beats_the_words_but_an_operators_success_is_not_the_bots(helpdesk, mined):
    def tally(words, **ending):
        return +learn(mined, [helpdesk.chat(mined, lambda fix: words, **ending)[0]]).tally

    assert tally(WORKED, rating=False) == {"failed": 1}
    assert tally(None, rating=True) == {"worked": 1}
    assert tally("get me a person", rating=True, verdict=True) == {"failed": 1}


def test_the_last_fix_left_does_not_go_first_for_always_working(helpdesk, mined):
    """Each customer has one cause, so what remains after two failures never fails."""
    causes = Random(0).choices(["driver", "router", "channel"], [55, 25, 20], k=150)
    chats = [
        helpdesk.chat(
            mined, lambda fix, cause=cause: WORKED if fix == cause else FAILED, seed=seed, time=seed
        )[0]
        for seed, cause in enumerate(causes)
    ]
    assert helpdesk.order(after(mined, chats))[0] == "driver"


def test_a_worse_model_is_refused(helpdesk, learned, drifted):
    reordering = learn(learned, drifted, method="supervised")
    assert not reordering.is_better and reordering.comparison.gain.high < 0


def test_a_destructive_fix_is_never_moved_up(helpdesk, mined):
    model = after(mined, helpdesk.serve(mined, {"factory": 1.0, "driver": 0, "router": 0, "channel": 0}, 60))
    assert helpdesk.order(model)[0] != "factory"


def test_a_learned_fix_that_is_then_blocked_is_not_sent(helpdesk, learned):
    assert "channel" not in helpdesk.order(reviewed(learned, block=helpdesk.fixes["channel"]))


def test_only_the_drrn_scores_a_reply_that_it_never_saw(helpdesk, mined, learned, drifted):
    def first(model):
        edited = reviewed(model, edit=helpdesk.fixes["channel"], to="Put the wireless on another channel.")
        return helpdesk.chat(edited, lambda fix: None)[0].turns[0].trace["title"]

    assert "another channel" in first(learned)
    assert "driver" in first(after(mined, drifted, network="per-action"))


def test_the_ranker_and_the_served_chats_outlast_retraining(helpdesk, learned, drifted, tmp_path):
    printers = [chat for chat in helpdesk.transcripts if "print" in chat.messages[0].text]
    more = [replace(chat, id=f"a{copy}{chat.id}") for chat in printers for copy in range(2)]
    retrained = train(helpdesk.transcripts + more, Settings(entailment=False))
    assert (
        "print" in retrained.scenarios["scenario-1"].title and "wifi" in learned.scenarios["scenario-1"].title
    )
    save_ranker(learned.ranker, tmp_path)
    assert helpdesk.order(with_ranker(retrained, recover_ranker(retrained, tmp_path).ranker))[0] == "channel"
    assert helpdesk.order(after(retrained, drifted))[0] == "channel"


@pytest.mark.parametrize("kind", [*NETWORKS, "weights"])
def test_each_scorer_is_stored_whole(helpdesk, mined, drifted, learned, kind, tmp_path):
    if kind == "weights":
        ranker = replace(learned.ranker, scorer=MeasureWeights([1.0, 0.0, 0.0]))
    else:
        ranker = learn(mined, drifted, network=kind).ranker
    save_ranker(ranker, tmp_path)
    models = (with_ranker(mined, each) for each in (ranker, recover_ranker(mined, tmp_path).ranker))
    kept, loaded = (helpdesk.chat(model, lambda fix: None)[0].turns[0].trace for model in models)
    assert kept == loaded and loaded["choice"]["by"] == "ranker"


def test_a_ranker_of_a_later_format_is_refused(mined, tmp_path):
    (tmp_path / "ranker.json").write_text('{"format": 2}')
    with pytest.raises(FirstlineError, match="format 2"):
        recover_ranker(mined, tmp_path)


def test_an_unknown_method_is_named(mined):
    with pytest.raises(FirstlineError, match=f"'sarsa'.*{', '.join(METHODS)}"):
        learn(mined, [], method="sarsa")


@pytest.mark.parametrize("kind", NETWORKS.values())
def test_a_networks_gradient_is_its_slope(kind):
    rng = np.random.default_rng(0)
    states, replies, weights = rng.normal(size=(3, 4, 4))
    network = kind.random(states, list("abcd"), replies, rng)
    gradients = network.run(states, list("dcba"), replies)[1](weights)
    for parameter, gradient in zip((p for t in network.towers for p in t.parameters), gradients, strict=True):
        sums = []
        for nudge in (0.01, -0.02):
            parameter.flat[1] += nudge
            sums.append((network.run(states, list("dcba"), replies)[0] * weights).sum())
        parameter.flat[1] += 0.01
        assert gradient.flat[1] == pytest.approx((sums[0] - sums[1]) / 0.02, rel=0.01, abs=1e-4)
