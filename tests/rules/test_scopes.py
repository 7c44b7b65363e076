"""What the engine does for any rule, shown with made-up ones."""

import re

import pytest

from proofreader import Dictionary, Options, Proofreader
from proofreader.documents import load_document
from proofreader.messages import Message
from proofreader.review.live import protocol
from proofreader.review.live.document_check import DocumentCheck
from proofreader.review.live.results import Results
from proofreader.rule import Rule, RuleMatch
from proofreader.rules.registry import MODEL_RULES, RULES
from proofreader.storage import UserData
from proofreader.text.changes import Change, Splice
from proofreader.text.prose import plain_prose

NO_MODELS = Options().switched(off=MODEL_RULES)


@pytest.fixture
def engine():
    return Proofreader(device="cpu", options=NO_MODELS)


@pytest.fixture
def register(monkeypatch):
    """Adds a rule that flags 13月, with no suggestion. Gives the list of what it reads."""

    def add(scope, language="chinese", **more):
        read = []

        def find(text, context):
            read.append(text)
            return (RuleMatch(*m.span(), (), 0.95, Message("no")) for m in re.finditer("13月|-13-", text))

        rule = Rule(
            id="month",
            title=Message("Month"),
            kind="number",
            language=language,
            examples=[],
            scope=scope,
            find=find,
            **more,
        )
        monkeypatch.setitem(RULES, rule.id, rule)
        return read

    return add


def flagged(findings):
    return [(finding.start, finding.text) for finding in findings if finding.rule == "month"]


@pytest.mark.parametrize("scope", ["sentence", "paragraph", "document"])
def test_a_finding_without_a_suggestion_may_hold_markup_and_is_never_sure(engine, register, scope, tmp_path):
    register(scope)
    document = load_document("天亮了。到了**13**月。".encode(), tmp_path / "a.md")
    findings = engine.check(document.text, prose=document.prose(document.text))
    assert flagged(findings) == [(8, "13**月")]
    assert not any(finding.sure for finding in findings if finding.rule == "month")


def test_a_sentence_rule_reads_each_sentence_of_its_language(engine, register):
    read = register("sentence")
    engine.check("天亮了。我们出发。\nHello.\nᠮᠣᠩᠭᠣᠯ᠃")
    assert read == ["天亮了。", "我们出发。"]


def test_a_paragraph_rule_reads_lines_of_neither_script_in_a_document_of_its_language(engine, register):
    register("paragraph")
    assert flagged(engine.check("日期\n\n2024-13-45")) == [(8, "-13-")]
    assert flagged(engine.check("2024-13-45")) == []


def test_the_writers_words_are_spared(engine, register):
    register("paragraph")
    assert flagged(engine.using(NO_MODELS, Dictionary(frozenset(["13月乐队"]))).check("13月乐队来了。")) == []


def test_a_rule_that_is_off_by_default_runs_only_once_switched_on_and_stays_on(engine, register):
    read = register("paragraph", on_by_default=False)
    assert flagged(engine.check("13月到了。")) == read == []
    UserData().settings.set_options(NO_MODELS.switched(on=["month"]))
    assert flagged(engine.using(UserData().settings.options(), Dictionary()).check("13月到了。")) == [(0, "13月")]
    assert engine.options == NO_MODELS


def test_a_model_whose_rules_are_all_off_is_not_used():
    engine = Proofreader(options=NO_MODELS, checkers={"chinese": object(), "mongolian": object()})
    assert [finding.rule for finding in engine.check("天亮了,我们去公圆。ᠮᠤᠩᠭᠤᠯ᠃")] == ["half-width-comma"]


def test_usage_adds_up_across_files(engine):
    chapter, others = "这是唯一的办法。", engine.usage("这是惟一的路。") + engine.usage("他是惟一的人。")
    assert engine.check(chapter) == []
    assert [(f.text, f.suggestions) for f in engine.check(chapter, others=others)] == [("唯一", ("惟一",))]


@pytest.mark.parametrize("scope", ["sentence", "paragraph", "document"])
def test_an_edit_keeps_the_findings_beside_it_and_does_not_read_the_whole_text(engine, register, scope):
    read, text = register(scope), "我们等到了13月。\n\n" * 1000
    results = Results(list)
    results.reset(text)
    request = protocol.Open(0, results.revision, text, plain_prose, NO_MODELS, Dictionary())
    check = DocumentCheck(engine, request, results.receive)
    while check.due is not None:
        check.step()
    change = Change([Splice(5500, 5500, "可是")])
    results.follow(change)
    check.edit(protocol.TextChanged(0, results.revision, change))
    read.clear()
    check.step()
    assert sum(map(len, read)) < len(text) / 4
    assert not results.finished and len(results.shown) >= 1000
    assert flagged(results.shown) == flagged(engine.check(change.apply(text)))
