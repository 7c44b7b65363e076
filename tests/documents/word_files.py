"""Read and build Word files without the code under test."""

import io
import zipfile

import docx
from lxml import etree

from proofreader.finding import Finding

NAMESPACES = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
W = f"{{{NAMESPACES['w']}}}"
OURS = "[@w:author='Proofreader']"
ACCOUNT = Finding(0, 2, "帐号", ("账号",), "spelling", "same-sound", 0.95, "same sound: zhàng <&>")


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def select(data, path, part="document"):
    return etree.fromstring(parts(data)[f"word/{part}.xml"]).xpath(path, namespaces=NAMESPACES)


def with_parts(data, replaced):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts(data) | replaced).items():
            archive.writestr(name, content)
    return buffer.getvalue()


def with_body(xml):
    buffer = io.BytesIO()
    docx.Document().save(buffer)
    document = f'<w:document xmlns:w="{NAMESPACES["w"]}"><w:body>{xml}</w:body></w:document>'
    return with_parts(buffer.getvalue(), {"word/document.xml": document})


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def after_rejecting(data, part):
    """Each character with its format, link and earlier revision, as they are once our changes are rejected."""
    seen = []
    wanted = f"//w:r[not(ancestor::w:ins{OURS})]/*[not(self::w:rPr or self::w:commentReference)] | //w:p"
    open_paragraph = None
    for node in select(data, wanted + "[not(ancestor::w:txbxContent)]", part):
        if node.tag == W + "p":
            seen += _end(open_paragraph)
            open_paragraph = node
            continue
        look = [_describe(child) for child in node.getparent().iterfind(f"{W}rPr/*")]
        inside = [a.tag for a in node.iterancestors() if a.get(W + "author") != "Proofreader"]
        seen += [(c, look, inside) for c in (node.text if node.tag in (W + "t", W + "delText") else [node.tag])]
    return seen + _end(open_paragraph)


def _end(paragraph):
    if paragraph is None or paragraph.xpath(f"w:pPr/w:rPr/w:ins{OURS}", namespaces=NAMESPACES):
        return []
    return [("¶", [_describe(child) for child in paragraph.iterfind(f"{W}pPr/*") if child.tag != W + "rPr"])]


def _describe(node):
    return node.tag, {key: value for key, value in node.attrib.items() if key != W + "id"}
