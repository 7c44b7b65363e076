import pytest
from fontTools.ttLib import TTFont

from proofreader import Options, ProofreaderError
from proofreader.mongolian.fonts import index as font_index
from proofreader.mongolian.fonts.glyph_codes import GlyphCoder, Inventory, Renderer, cutting_line
from proofreader.mongolian.script import from_latin, from_reading
from training.mongolian.compare import FONT


def test_glyph_codes_join_what_looks_alike_and_part_what_does_not():
    renderer = Renderer(FONT)
    line = cutting_line(renderer.render(from_reading(word)) for word in ("surgaguli", "yabudal", "amidural"))
    codes = GlyphCoder(renderer, line, Inventory()).codes
    assert codes(from_latin("aNharvn")) == codes(from_latin("aegharvn"))  # the paper's example
    assert len(codes(from_latin("hqni"))) == 4  # as in its second figure
    assert codes(from_reading("qota")) == codes(from_reading("quda")) != codes(from_reading("gota"))


def test_shapes_are_matched_in_the_writers_font_whose_index_is_built_once(tmp_path, monkeypatch, reader, check):
    monkeypatch.setattr(font_index, "user_cache_path", lambda name: tmp_path / name)
    path, font = tmp_path / "odd.ttf", TTFont(FONT)
    for table in font["cmap"].tables:  # a font in which c looks like č
        table.cmap[0x183C] = table.cmap[0x1834]
    font.save(path)
    steps = []
    font_index.prepare(path, lambda done, total: steps.append(done / total))
    assert len(steps) > 10 and steps == sorted(steps) and steps[-1] == 1

    monkeypatch.setattr(font_index, "build_table", None)
    assert "wrong-letters" not in [rule for _, _, rule in check("bicig")]
    reader.options = Options(mongolian_font=str(path))
    assert check("muŋgul bicig") == [("muŋgul", "moŋgol", "wrong-letters"), ("bicig", "bičig", "wrong-letters")]


@pytest.mark.parametrize("content", [None, b"not a font"])
def test_a_bad_font_is_one_sentence(tmp_path, content):
    if content:
        (tmp_path / "font.ttf").write_bytes(content)
    with pytest.raises(ProofreaderError, match="font.ttf"):
        font_index.prepare(tmp_path / "font.ttf")
