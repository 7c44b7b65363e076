"""Queries as comments, and whose name stands on them."""

import io
import random
from dataclasses import replace
from pathlib import Path

import docx
import pytest

from proofreader.documents import load_document
from proofreader.text.record import Query
from tests.documents.word_files import ACCOUNT, after_rejecting, run, select, with_body

SOURCE = with_body(
    f"<w:p>{run('他生于18', '<w:b/>')}{run('90年，帐号丢了,')}</w:p><w:p>{run('卒于1950年。')}</w:p><w:p/>"
)
BORN, DIED = Query(3, 8, "请核实"), Query(17, 22, "请核实")


def opened(data):
    return load_document(data, Path("a.docx"))


def saved(data, queries, asked=()):
    return opened(data).with_queries(data, queries, asked)


def comments(data):
    """The words of each comment, and the text that it goes around."""
    said = {str(comment.comment_id): comment.text for comment in docx.Document(io.BytesIO(data)).comments}
    around = "//w:t[preceding::w:commentRangeStart[@w:id={0}] and following::w:commentRangeEnd[@w:id={0}]]/text()"
    assert sorted(select(data, "//w:commentReference/@w:id")) == sorted(said)
    return [(text, "".join(select(data, around.format(number)))) for number, text in said.items()]


def test_a_query_goes_around_its_words_and_stays_text():
    assert comments(saved(SOURCE, [Query(3, 8, "<b>&\n何据？\x07")])) == [("<b>&\n何据？ ", "1890年")]


def test_a_reopened_file_gets_no_second_comment_and_loses_a_withdrawn_one():
    data = saved(SOURCE, [BORN, DIED])
    assert saved(data, [BORN, DIED], [BORN, DIED]) == data == saved(data, [BORN, DIED])
    assert comments(saved(data, [DIED], [BORN, DIED])) == [("请核实", "1950年")]
    assert comments(saved(data, [BORN._replace(question="何据")], [BORN])) == [("请核实", "1950年"), ("何据", "1890年")]


def test_a_comment_that_the_author_deleted_is_not_put_back():
    assert comments(saved(saved(SOURCE, [DIED]), [BORN, DIED], [BORN, DIED])) == [("请核实", "1950年")]


def test_revisions_and_comments_carry_the_name_and_punctuation_gets_no_comment(tmp_path):
    document = opened(SOURCE)
    document.author = "王<编辑>"
    comma = replace(ACCOUNT, text=",", suggestions=("，",), kind="punctuation")
    text = document.text.replace("帐", "账").replace(",", "，")
    document.save(text, tmp_path / "b.docx", tracked=True, accepted=[ACCOUNT, comma], queries=[BORN])
    data = (tmp_path / "b.docx").read_bytes()
    assert comments(data) == [(ACCOUNT.message, "账"), ("请核实", "1890年")]
    assert select(data, "//@w:author") == ["王<编辑>"] * 4
    assert select(data, "//@w:author", "comments") == ["王<编辑>"] * 2


@pytest.mark.parametrize("seed", range(12))
def test_any_queries_leave_the_text_and_its_formats_alone(seed):
    source = (Path(__file__).parent / "files" / "manuscript.docx").read_bytes() if seed % 3 else SOURCE
    rng, text = random.Random(seed), opened(source).text
    starts = [rng.randint(0, len(text)) for _ in range(12)]
    queries = [
        Query(start, min(len(text), start + rng.choice([0, 1, 5, 40])), f"{n % 5}?") for n, start in enumerate(starts)
    ]
    data = saved(source, queries)
    count = len(select(source, "//w:commentReference"))
    assert len(select(data, "//w:commentReference")) == count + len(queries)
    assert opened(data).text == text and saved(data, queries, queries) == data
    assert after_rejecting(data, "document") == after_rejecting(source, "document")
    assert not select(data, "//w:txbxContent//w:commentReference")
    assert len(select(saved(data, [], queries), "//w:commentRangeEnd")) == len(select(source, "//w:commentRangeEnd"))
