from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from proofreader.finding import Finding
from proofreader.gui.editor.buffer import Buffer
from proofreader.gui.tabs.counts import Counts, Tally
from proofreader.review.live.finding_track import FindingTrack
from proofreader.text.changes import Change, Splice

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)
texts = st.text("ab 园圆😀\r\nᠠᠤ\u202f", max_size=24)


def spans(draw, text):
    cuts = sorted(draw(st.lists(st.integers(0, len(text)), min_size=2, max_size=8)))
    return list(zip(cuts[::2], cuts[1::2], strict=False))


@st.composite
def edited(draw):
    text = draw(texts)
    return text, Change(Splice(start, end, draw(texts)[:3]) for start, end in spans(draw, text))


def finding_in(text, start, end):
    return Finding(start, end, text[start:end], ("x",), "spelling", "rule", 1, "why")


@quick
@given(edited())
def test_the_inverse_restores_the_text(case):
    text, change = case
    assert change.inverse(text).apply(change.apply(text)) == text


@quick
@given(edited(), st.integers(1, 30), st.integers(0, 5))
def test_counts_follow_an_edit_however_far_they_have_come(case, step, steps_before):
    text, change = case
    tally = Tally(text)
    with patch("proofreader.gui.tabs.counts.STEP", step):
        for _ in range(steps_before):
            tally.step()
        tally.follow(change, change.apply(text))
        while (counts := tally.step()) is None:
            pass
    assert counts == Counts.of(change.apply(text))


def test_han_characters_and_whole_mongolian_words_count_as_words():
    assert Counts.of("公园 it's ᠭᠡᠷ\u202fᠲᠦ᠃\r\n") == Counts(words=4, characters=15)


@quick
@given(edited(), st.data())
def test_a_finding_either_keeps_its_text_or_is_dropped(case, data):
    text, change = case
    findings = [finding_in(text, *span) for span in dict(spans(data.draw, text)).items()]
    track = FindingTrack(findings)
    track.follow(change)
    after = change.apply(text)
    assert all(after[finding.start : finding.end] == finding.text for finding in track)
    assert list(track) == sorted(track, key=lambda finding: finding.start)
    far = [f for f in findings if all(s.end < f.start or s.start > f.end for s in change.splices)]
    assert len(track) >= len(far)


@quick
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 60), st.integers(0, 6), st.integers(0, 6)), max_size=12))
def test_findings_keep_their_places_through_edits_and_new_results(steps):
    text = "a" * 200
    expected = [finding_in(text, start, start + 1) for start in range(0, 60, 4)]
    track = FindingTrack(expected)
    for is_edit, start, length, size in steps:
        end = start + length
        if is_edit:
            change = Change([Splice(start, end, "a" * size)])
            track.follow(change)
            kept = (f for f in expected if not change.disturbs(f.start, f.end))
            expected = [f.shifted(change.moved(f.start) - f.start) for f in kept]
        else:
            new = [finding_in(text, place, place + 1) for place in range(start, end, size + 1)]
            track.replace(start, end, new)
            expected = [f for f in expected if f.start < start] + new + [f for f in expected if f.start >= end]
        assert list(track) == expected
        assert track.touching(start, end) == [f for f in expected if f.end >= start and f.start <= end]
        assert track.before(0) == (expected[-1] if expected else None)


def test_typing_at_a_findings_edge_drops_it_but_correcting_its_neighbour_does_not():
    for splice, left in ((Splice(2, 2, "x"), 0), (Splice(2, 3, ""), 0), (Splice(2, 3, "x"), 1)):
        track = FindingTrack([finding_in("abcd", 0, 2)])
        track.follow(Change([splice]))
        assert len(track) == left


@quick
@given(texts, st.lists(st.tuples(st.integers(0, 30), st.integers(0, 2), texts, st.booleans()), max_size=12))
def test_undo_and_redo_go_all_the_way(text, edits):
    buffer = Buffer(text)
    for start, length, new, typing in edits:
        start = min(start, len(buffer.text))
        buffer.apply(Change([Splice(start, min(start + length, len(buffer.text)), new[:2])]), (0, 0), typing=typing)
    final = buffer.text
    while buffer.undo():
        pass
    assert buffer.text == text
    while buffer.redo():
        pass
    assert buffer.text == final
