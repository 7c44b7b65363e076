import pytest

from proofreader.documents import load_document, open_document
from tests.documents.word_files import OURS, select


@pytest.mark.parametrize("tracked", [False, True])
def test_a_box_is_read_once_and_corrected_in_both_its_copies(manuscript, tracked):
    document = open_document(manuscript)
    assert document.text.count("框里的字") == 1
    assert document.place(document.text, document.text.index("框里")).part == "textbox"
    text = document.text.replace("框里的字", "框里的词\n新段").replace("最后一段", "末段")
    saved = document.render(text, None, tracked=tracked)
    boxes = select(saved, "//w:txbxContent")
    assert ["".join(box.itertext("{*}t")) for box in boxes] == ["框里的词新段"] * 2
    numbers = select(saved, f"//*{OURS}/@w:id")
    assert len(set(numbers)) == len(numbers) and bool(numbers) == tracked


def test_unsaved_work_from_before_boxes_were_read_can_be_saved(manuscript):
    document = open_document(manuscript)
    recovered = document.text.rpartition("\u2029")[0].replace("帐号", "账号")
    assert load_document(document.render(recovered, None), manuscript).text == f"{recovered}\u2029框里的字"
