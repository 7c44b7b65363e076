"""The writer chooses which of two forms wins."""

import pytest

from proofreader.rules.registry import RULES

TEXT = "张晓明来了。大家问张晓明，张晓明笑了。后来张小明走了。"


@pytest.mark.parametrize(("button", "winner"), [(0, "张晓明"), (1, "张小明")])
def test_either_form_can_win_everywhere_in_one_undo_step(writer, button, winner):
    for rule in RULES.values():
        if not rule.find:
            writer.frame.preferences.switch_rule(rule.id, on=False)
    writer.open(TEXT)
    (finding,) = writer.findings
    writer.click_finding(finding)
    card = writer.window.reviewing.card
    assert winner in card.form_buttons[button].text()
    writer.click(card.form_buttons[button])
    assert writer.text == TEXT.replace("张晓明", winner).replace("张小明", winner)
    assert not writer.findings
    writer.press("Ctrl+Z")
    assert writer.text == TEXT
