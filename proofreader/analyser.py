"""The languages' checkers, loaded when first needed, and the cache of what they made of each sentence."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from proofreader.checker import Checker, HasNotes
from proofreader.messages import Message, ProofreaderError
from proofreader.options import Device, Options
from proofreader.runtime.bundled import file_stamp
from proofreader.runtime.devices import gpu_trouble, resolve_device
from proofreader.text.scripts import Language
from proofreader.text.sentences import Sentence

CACHED_SENTENCES = 200_000


class ResultCache(Protocol):
    """Outlives the process. It holds immutable records only, and for one installation's code and weights."""

    def get(self, keys: Sequence[str]) -> dict[str, Any]: ...

    def put(self, values: Mapping[str, Any]) -> None: ...


class Analyser:
    def __init__(
        self, device: Device, checkers: Mapping[Language, Checker[Any, Any]], cache: ResultCache | None = None
    ) -> None:
        self._cache = None if checkers else cache  # the caller's own checkers may have any weights
        self.device = resolve_device(device)
        self._may_fall_back = device == "auto"
        self._checkers = dict(checkers)
        self._on_gpu: set[Language] = set()  # of those loaded here: the caller's own cannot be loaded again
        self._gpu_notes: list[Message] = []
        self._analyses: OrderedDict[tuple[Language, str, str | None], Any] = OrderedDict()

    def analyse(self, sentences: Sequence[Sentence], options: Options) -> list[Any]:
        font = options.mongolian_font
        keys = [(s.language, s.text, font if s.language == "mongolian" else None) for s in sentences]
        new = [key for key in dict.fromkeys(keys) if key not in self._analyses]
        for language in {key[0] for key in new}:
            wanted = [key for key in new if key[0] == language]
            self._analyses.update(zip(wanted, self._recall(language, [key[1] for key in wanted], options), strict=True))
        for key in keys:
            self._analyses.move_to_end(key)
        analyses = [self._analyses[key] for key in keys]
        while len(self._analyses) > CACHED_SENTENCES:
            self._analyses.popitem(last=False)
        return analyses

    def checker(self, language: Language) -> Checker[Any, Any]:
        return self._checkers.get(language) or self.run(language, lambda checker: checker)

    def run[Result](self, language: Language, work: Callable[[Checker[Any, Any]], Result]) -> Result:
        """Do something that may use the GPU. If that fails and was not asked for by name, the CPU takes over."""
        try:
            return work(self._checkers.get(language) or self._load(language))
        except RuntimeError as error:
            trouble = gpu_trouble(error)
            if trouble is None:
                raise
            if not (self._may_fall_back and language in self._on_gpu):
                raise ProofreaderError(trouble) from error
        self.device = "cpu"
        self._on_gpu.remove(language)
        self._checkers.pop(language, None)
        self._gpu_notes.append(Message("The CPU was used instead of the GPU. {trouble}", trouble=trouble))
        return work(self._load(language))

    def notes(self) -> Iterator[Message]:
        yield from self._gpu_notes
        for checker in self._checkers.values():
            if isinstance(checker, HasNotes):
                yield from checker.notes()

    def _recall(self, language: Language, sentences: Sequence[str], options: Options) -> list[Any]:
        """From the lasting cache where it has them, and otherwise from the model."""
        if self._cache is None:
            return self._infer(language, sentences, options)
        self.checker(language)  # its records must be defined before they can be read
        font = options.mongolian_font and language == "mongolian" and file_stamp(options.mongolian_font)

        def key(sentence: str) -> str:
            return f"analysis {self.device} {language} {font or None} {sentence}"

        stored = self._cache.get([*map(key, sentences)])
        known = {sentence: stored[key(sentence)] for sentence in sentences if key(sentence) in stored}
        if new := [sentence for sentence in sentences if sentence not in known]:
            known.update(zip(new, self._infer(language, new, options), strict=True))
            self._cache.put({key(sentence): known[sentence] for sentence in new})
        return [known[sentence] for sentence in sentences]

    def _infer(self, language: Language, sentences: Sequence[str], options: Options) -> list[Any]:
        return self.run(language, lambda checker: checker.analyse(sentences, options))

    def _load(self, language: Language) -> Checker[Any, Any]:
        if self.device == "cuda":
            self._on_gpu.add(language)
        # Imported here, so that a language that the text lacks costs nothing.
        if language == "chinese":
            from proofreader.chinese.checker import ChineseChecker

            self._checkers[language] = ChineseChecker(self.device)
        else:
            from proofreader.mongolian.checker import MongolianChecker

            self._checkers[language] = MongolianChecker(self.device)
        return self._checkers[language]
