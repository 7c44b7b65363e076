import pickle

import pytest

from proofreader import Finding, ProofreaderError
from proofreader.documents import FORMATS, SUFFIXES, Document, Format, Place, new_document, open_document
from proofreader.messages import Message
from proofreader.review.fixes import fixes


class Proof(Document):
    def __init__(self, source, path):
        super().__init__(source, path)
        self.text = source[5:].decode()

    @property
    def format(self):
        return PROOF

    def positions(self, text, offsets):
        return (Place("body", offset, 1, offset + 1) for offset in offsets)


PROOF = Format(
    id="proof",
    title=Message("Proof"),
    suffixes=(".proof",),
    prose=str,
    load=Proof,
    signatures=(b"%PDF-",),
    writable=False,
)


def test_each_suffix_has_one_format_whose_mask_can_go_to_another_process():
    assert len(set(SUFFIXES)) == len(SUFFIXES)
    for known in FORMATS.values():
        assert len(pickle.loads(pickle.dumps(known.prose))("天亮了。")) == 4


def test_a_read_only_format_opens_and_refuses_every_change(tmp_path, monkeypatch):
    monkeypatch.setitem(FORMATS, PROOF.id, PROOF)
    (path := tmp_path / "a.proof").write_bytes(source := "%PDF-公圆".encode())
    document = open_document(path)
    assert document.text == "公圆"
    assert fixes(document, document.text, [Finding(1, 2, "圆", ("园",), "spelling", "same-sound", 1, "")])[1] == []
    with pytest.raises(ProofreaderError, match="not changed"):
        document.save("公园")
    with pytest.raises(ProofreaderError, match="cannot be saved"):
        new_document().save("公园", path)
    assert path.read_bytes() == source
