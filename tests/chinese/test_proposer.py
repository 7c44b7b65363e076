import pytest

CLEAR_RIVAL, SPREAD_DOUBT = "我们明天去公圆玩。", "请把门咯一下。"


@pytest.mark.parametrize(
    ("text", "character", "everywhere", "looked"),
    [(CLEAR_RIVAL, "圆", False, True), (SPREAD_DOUBT, "咯", False, False), (SPREAD_DOUBT, "咯", True, True)],
)
def test_doubt_without_a_clear_rival_gets_a_second_look_only_for_the_lattice(
    checker, text, character, everywhere, looked
):
    (draft,) = checker.proposer.propose([text], everywhere=everywhere)
    place = draft.places[text.index(character)]
    assert place.wrong > checker.proposer.rival
    assert (place.clues is not None) == looked
