"""Findings as the protocol's diagnostics."""

from collections.abc import Callable, Iterable

from lsprotocol import types

from proofreader.finding import Finding
from proofreader.servers.lsp.open_document import OpenDocument
from proofreader.servers.underlines import underlines

SOURCE = "proofreader"


def diagnostics(
    document: OpenDocument, findings: Iterable[Finding], translate: Callable[[str], str]
) -> list[types.Diagnostic]:
    # An underline may lie on markup here, since an action states its own edit.
    return [
        types.Diagnostic(
            range=document.positions.range(start, end),
            message=translate(finding.message),
            severity=types.DiagnosticSeverity.Warning if finding.sure else types.DiagnosticSeverity.Information,
            code=finding.rule,
            source=SOURCE,
        )
        for finding, start, end in underlines(findings, document.text, document.text)
    ]
