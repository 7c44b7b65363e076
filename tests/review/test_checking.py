"""The engine's side: what is checked when, and what never twice."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader import Dictionary, Options, Proofreader
from proofreader.mongolian.checker import MongolianChecker
from proofreader.mongolian.script import from_reading
from proofreader.review.live import document_check, protocol
from proofreader.review.live.document_check import DocumentCheck
from proofreader.review.live.finding_track import FindingTrack
from proofreader.review.live.sections import section_around
from proofreader.runtime.bundled import RESOURCES
from proofreader.text.changes import Change, Splice
from proofreader.text.prose import plain_prose
from proofreader.text.sentences import split_sentences

SENTENCES = [from_reading(f"bi {number} muŋgul bičig surun_a᠃") for number in range(400)]
TEXT = " ".join(SENTENCES)


@pytest.fixture
def analysed(monkeypatch):
    """Every sentence that reaches the model."""
    seen, analyse = [], MongolianChecker.analyse

    def recording(checker, sentences, options):
        seen.extend(sentences)
        return analyse(checker, sentences, options)

    monkeypatch.setattr(MongolianChecker, "analyse", recording)
    return seen


@pytest.fixture(scope="module")
def proofreader():
    return Proofreader(device="cpu")


def opened(proofreader, replies, text=TEXT):
    return DocumentCheck(proofreader, protocol.Open(0, 1, text, plain_prose, Options(), Dictionary()), replies.append)


def finish(check):
    while check.due is not None:
        check.step()


def test_the_view_comes_first_an_edit_costs_its_sentence_and_reopening_nothing(analysed, monkeypatch):
    monkeypatch.setattr(document_check, "REPORT_EVERY", 0)
    proofreader, replies = Proofreader(device="cpu"), []
    check, start = opened(proofreader, replies), TEXT.index(SENTENCES[300])
    check.look((start + 1, start + 5))
    check.step()
    assert analysed == [SENTENCES[300]] and len(replies[0].findings) == 1
    finish(check)
    progress = [reply.fraction for reply in replies if isinstance(reply, protocol.Progressed)]
    assert len(progress) > 1 and progress == sorted(progress) and isinstance(replies[-1], protocol.Finished)
    assert sorted(analysed) == sorted(SENTENCES)

    analysed.clear()
    check.edit(protocol.TextChanged(0, 2, Change([Splice(start + 3, start + 6, "999")])))
    check.step()
    assert replies[-1].span == (start, start + len(SENTENCES[300]))
    finish(check)
    finish(opened(proofreader, replies))
    assert analysed == [SENTENCES[300].replace("300", "999")]


def test_the_last_pass_gives_exactly_what_check_gives(proofreader):
    samples = "".join(path.read_text("utf-8") for path in sorted((RESOURCES / "samples").iterdir()))
    text, replies, chance = (samples + "他说：“好。\n") * 9, [], random.Random(3)
    check = opened(proofreader, replies, text)
    for revision in range(2, 8):
        start = chance.randrange(len(text) - 5)
        change = Change([Splice(start, start + 5, chance.choice(["”", "\n", "公圆", ""]))])
        check.edit(protocol.TextChanged(0, revision, change))
        text = change.apply(text)
        for _ in range(chance.randrange(6)):
            check.step()
    finish(check)
    shown = FindingTrack()
    for reply in replies:
        if isinstance(reply, protocol.Found) and reply.revision == revision:
            shown.replace(*reply.span, reply.findings)
    assert len(shown) > 90
    assert list(shown) == proofreader.check(text)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(["字" * 150, "字", "。", "。”", "\n", " ", "abc" * 90, "ᠠ᠃"]), max_size=14), st.data())
def test_sentences_found_nearby_are_those_of_the_whole_text(pieces, data):
    prose = "".join(pieces)
    start = data.draw(st.integers(0, len(prose)))
    end = data.draw(st.integers(start, len(prose)))
    expected = [sentence for sentence in split_sentences(prose) if sentence.end >= start and sentence.start <= end]
    assert section_around(prose, start, end).sentences == expected


@pytest.mark.parametrize(("closer", "flagged"), [("”", []), ("", ["“"])])
def test_the_window_and_check_agree_on_a_long_quotation(proofreader, closer, flagged):
    text, replies = "他说：“" + "我们明天去公园玩。\n" * 1100 + "再见。" + closer, []
    finish(opened(proofreader, replies, text))
    shown = [finding for reply in replies if isinstance(reply, protocol.Found) for finding in reply.findings]
    assert list(dict.fromkeys(shown)) == proofreader.check(text)
    assert list({finding.text for finding in shown}) == flagged
