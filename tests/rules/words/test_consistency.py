"""Two forms of a name or a term, in a document, a book and the writer's dictionary."""

import pickle

import pytest

from proofreader import Dictionary
from proofreader.chinese.rules.words.two_forms import rivals
from proofreader.documents.formats.markdown import FORMAT as MARKDOWN
from proofreader.finding import apply
from proofreader.review.two_forms import settling


def story(usual, rare):
    return f"{usual}很早就到。大家都等{usual}。后来，{usual}没说话。我问{usual}，又去找{usual}。最后是{rare}赢了。"


@pytest.mark.parametrize(
    ("usual", "rare"),
    [
        ("张晓明", "张小明"),
        ("林雅婷", "林亚婷"),
        ("王建国", "王健国"),
        ("李薇", "李威"),
        ("欧阳晨曦", "欧阳辰曦"),
        ("安德烈斯", "安德列斯"),
        ("迈克尔逊", "麦克尔逊"),
        ("星澜科技", "星蓝科技"),
        ("POWERLINK", "POWERLNIK"),
        ("Galaxyfly", "Galayxyfly"),
        ("AppLink", "APPLINK"),
    ],
)
def test_a_rare_form_is_shown_with_both_counts_and_either_can_win(check, usual, rare):
    text = story(usual, rare)
    (finding,) = check(text)
    assert rivals(pickle.loads(pickle.dumps(finding))) == ((usual, 5), (rare, 1))
    assert not finding.sure
    for winner in (usual, rare):
        assert apply(text, settling(finding, winner, [finding], text, text, Dictionary())) == story(winner, winner)


@pytest.mark.parametrize(
    ("one", "other"), [("张晓明", "章晓明"), ("张晓明", "张晓红"), ("Socket", "Sockets"), ("权利人", "权力")]
)
def test_another_name_is_no_slip(check, one, other):
    assert not check(story(one, other))


def test_a_chapter_is_judged_by_its_book(check, rules_only):
    chapter = "张小明回来了。"
    assert not check(chapter)
    (finding,) = check(chapter, others=rules_only.usage(story("张晓明", "他")))
    assert rivals(finding) == (("张晓明", 5), ("张小明", 1))


def test_the_dictionary_decides(check):
    assert [finding.suggestions for finding in check("张小明回来了。", "张晓明")] == [("张晓明",)]
    assert not check("张小明回来了。", "张晓明", "张小明")
    assert all(finding.text != "张小明" for finding in check(story("张晓明", "张小明"), "张小明"))


def test_the_rare_form_wins_in_prose_only(check):
    text = story("张晓明", "张小明") + "**张晓**明写了 `张晓明`，在张晓明路。"
    prose = MARKDOWN.prose(text)
    (finding,) = check(text, prose=prose)
    changes = settling(finding, "张小明", [finding], text, prose, Dictionary(frozenset({"张晓明路"})))
    assert apply(text, changes) == story("张小明", "张小明") + "**张小**明写了 `张晓明`，在张晓明路。"
