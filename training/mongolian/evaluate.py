"""Measure the Mongolian checker through the shipped engine, with default settings."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import batched
from pathlib import Path

from mongol_norm import MongolianShaper

from proofreader import Proofreader
from proofreader.finding import apply
from proofreader.mongolian.checker import MongolianChecker
from proofreader.mongolian.lexicon.entries import Lexicon
from proofreader.mongolian.network.speller import Speller
from proofreader.mongolian.script import from_reading, words
from proofreader.mongolian.script.shapes import key_of_shape, shape
from proofreader.mongolian.script.spelling import is_suffix, plain
from proofreader.mongolian.tables import FOLDER, read_table
from training.mongolian.compare import report_speller
from training.mongolian.data.corpus import read_lines, read_pairs
from training.mongolian.data.synthetic_typos import KINDS, mistype
from training.mongolian.data.typists import retyped
from training.mongolian.reporting import print_table, run, share
from training.mongolian.scoring import Outcome, Score, folded, outcomes
from training.mongolian.tables.menksoft import names_for, read_glyphs

Pairs = Sequence[tuple[str, str]]
TYPO_DOCUMENTS = 3  # copies of the prose, each with a typo tried in every sentence


def report(data: Path, split: str, model: Path | None = None) -> None:
    model = model or FOLDER
    proofreader = Proofreader(device="cpu", checkers={"mongolian": MongolianChecker("cpu", model)})
    lexicon, speller = Lexicon(read_table(model / Lexicon.FILE)), Speller.load(model)
    prose = read_pairs(data, f"{split}/prose.tsv")
    report_correction(proofreader, lexicon, speller, prose)
    rows = [*_fix_all(proofreader, prose), *_false_alarms(proofreader, prose, read_lines(data, "dev/lyrics.txt"))]
    rows += _by_habit(proofreader, [correct for _, correct in prose])
    if split == "test":
        found = list(_check(proofreader, read_pairs(data, "test/misencoded-words.tsv")))
        rows.append(("Real mis-encoded words fixed", len(found), share(folded(r) == folded(c) for _, r, c in found)))
    print_table(f"Other figures, {split}", ("What", "Of", "%"), rows + _menksoft(proofreader, data, split))
    report_typos(proofreader, [correct for _, correct in prose])
    report_speller(lexicon, speller, split)


def report_correction(proofreader: Proofreader, lexicon: Lexicon, speller: Speller, prose: Pairs) -> None:
    shipped = _check(proofreader, prose)
    keys = [key_of_shape(shape(typed)) for typed, _, _ in shipped]
    listed = {key: lexicon[key][0].spelling for key in keys if key in lexicon}
    unknown = sorted(set(keys) - listed.keys())
    guessed = zip(unknown, speller.spell(unknown), strict=True)
    with_network = listed | {key: next(iter(guesses)) for key, guesses in guessed if guesses}

    def by_table(spellings: dict[str, str]) -> Score:
        return Score.of((t, spellings.get(key, t), c) for key, (t, _, c) in zip(keys, shipped, strict=True))

    scores = {
        "Lexicon": by_table(listed),
        "Plus Evolved Transformer": by_table(with_network),
        "Plus context (the product)": Score.of(shipped),
        "The product, each sentence alone": Score.of(row for pair in prose for row in _check(proofreader, [pair])),
    }
    title = f"Mistyped prose: {len(shipped):,} words, {scores['Lexicon'].wrong:,} wrong (%)"
    print_table(title, ("Method", "P", "R", "F"), [(n, s.precision, s.recall, s.f) for n, s in scores.items()])


def report_typos(proofreader: Proofreader, sentences: Sequence[str]) -> None:
    chance = random.Random(1)
    results = defaultdict(list)
    for _ in range(TYPO_DOCUMENTS):
        kinds: list[str | None] = []
        lines = []
        for sentence in sentences:
            found = list(words(sentence))
            victim = chance.choice(found)
            kind, typo = mistype(victim.group(), chance) or (None, victim.group())
            lines.append(sentence[: victim.start()] + from_reading(typo) + sentence[victim.end() :])
            kinds += [kind if match is victim else None for match in found]
        typed = "\n".join(lines)
        for kind, outcome in zip(kinds, outcomes(typed, "\n".join(sentences), proofreader.check(typed)), strict=True):
            if kind:
                flagged = bool(outcome.finding and outcome.finding.rule == "visible-typo")
                for name in (kind, "all"):
                    results[name].append((flagged, flagged and folded(outcome.result) == folded(outcome.correct)))
    rows = [(k, len(results[k]), *map(share, zip(*results[k], strict=True))) for k in (*KINDS, "all")]
    print_table("Synthetic visible typos (%)", ("Kind", "Count", "Flagged", "First suggestion right"), rows)


def _documents(pairs: Pairs) -> tuple[str, str]:
    return "\n".join(typed for typed, _ in pairs), "\n".join(correct for _, correct in pairs)


def _check(proofreader: Proofreader, pairs: Pairs) -> list[tuple[str, str, str]]:
    """Each word as typed, as corrected and as meant, the rows being one document."""
    typed, correct = _documents(pairs)
    return [(o.typed, o.result, o.correct) for o in outcomes(typed, correct, proofreader.check(typed))]


def _fix_all(proofreader: Proofreader, prose: Pairs) -> list[tuple[str, int, float]]:
    typed, correct = _documents(prose)
    findings = proofreader.check(typed)
    sure = [finding for finding in findings if finding.sure]
    score = Score.of((o.typed, o.result, o.correct) for o in outcomes(typed, correct, sure))
    offers = [(f.text, text) for f in findings if f.kind == "encoding" for text in f.suggestions]
    again = [finding for finding in proofreader.check(apply(typed, sure)) if finding.sure]
    return [
        ("Sure fixes that are right", score.changed, score.precision),
        ("Wrong words that sure fixes put right", score.wrong, score.recall),
        (f"Sure fixes added by a second run ({len(again)})", len(sure), len(again) / len(sure)),
        ("Encoding suggestions with the typed shape", len(offers), share(shape(a) == shape(b) for a, b in offers)),
    ]


def _by_habit(proofreader: Proofreader, sentences: list[str]) -> list[tuple[str, int, float]]:
    results: list[Outcome] = []
    for typed, correct in zip(retyped(sentences, 50, seed=0), batched(sentences, 50), strict=True):
        document = "\n".join(typed)
        results += outcomes(document, "\n".join(correct), proofreader.check(document))
    score = Score.of((o.typed, o.result, o.correct) for o in results)
    sure = [folded(o.result) == folded(o.correct) for o in results if o.finding and o.finding.sure]
    spaced = [o for o in results if is_suffix(plain(o.correct)) and not is_suffix(plain(o.typed))]
    return [
        ("Typed by habit: F on the wrong words", score.wrong, score.f),
        ("Typed by habit: sure fixes that are right", len(sure), share(sure)),
        (
            "Typed by habit: spaced suffixes put right",
            len(spaced),
            share(folded(o.result) == folded(o.correct) for o in spaced),
        ),
    ]


def _false_alarms(proofreader: Proofreader, prose: Pairs, lyrics: Sequence[str]) -> list[tuple[str, int, float]]:
    correct, verse = _documents(prose)[1], "\n".join(lyrics)
    count, verse_count = (len(list(words(text))) for text in (correct, verse))
    findings = proofreader.check(correct)
    alone = sum(len(proofreader.check(sentence)) for _, sentence in prose)
    return [
        ("Correct words flagged", count, len(findings) / count),
        ("Correct words flagged, each sentence alone", count, alone / count),
        ("Correct words flagged as visible typos", count, sum(f.rule == "visible-typo" for f in findings) / count),
        ("Words of dev/lyrics.txt flagged", verse_count, len(proofreader.check(verse)) / verse_count),
    ]


def _menksoft(proofreader: Proofreader, data: Path, split: str) -> list[tuple[str, int, float]]:
    names, glyphs, shaper = names_for(data, split), read_glyphs(data), MongolianShaper()

    def same_look(name: str, converted: str) -> bool:
        """By the glyph list's own unit names and the shaper's own unification, not by our table."""
        try:
            units = [unit for glyph in name for unit in glyphs[glyph][1]]
            got = [unit for unit in shaper._shape_raw(converted) if unit != "Mvs"]
        except KeyError, ValueError:
            return False
        return _ink(units) == _ink(got)

    def converted(name: str) -> str:
        return apply(name, proofreader.check(name))

    proofreader.check("\n".join(names))  # in one batch; the results are cached
    standard = [converted(name) for name in names]
    typos = sum(finding.rule == "visible-typo" for finding in proofreader.check("\n".join(standard)))
    return [
        ("Menksoft names that keep their shape", len(names), share(map(same_look, names, standard, strict=True))),
        ("The same names, converted, flagged as visible typos", len(names), typos / len(names)),
    ]


def _ink(units: list[str]) -> list[str]:
    """The standard has three units that look like two others, the last two only inside a word."""
    inside = {"H": ["A", "A"], "Hx": ["N", "N"]}
    last = len(units) - 1 - (units[-1:] == ["Aa"])
    return [
        part
        for i, unit in enumerate(units)
        for part in (["O", "A"] if unit == "Dd" else inside.get(unit, [unit]) if 0 < i < last else [unit])
    ]


if __name__ == "__main__":
    run(report, __doc__, takes_model=True)
