"""The package's own immutable records as JSON. Reading imports nothing, and builds nothing but such records."""

import json
import sys
from dataclasses import fields, is_dataclass
from functools import cache
from numbers import Integral, Real
from typing import Any

from proofreader.messages import Message

_MESSAGE, _PLAIN = "message", (str, int, float, bool, type(None))


def dump_record(value: object) -> bytes:
    """Takes frozen dataclasses, tuples, `Message`s, strings and numbers. Raises `TypeError` for anything else."""
    return json.dumps(_plain(value), ensure_ascii=False, separators=(",", ":")).encode(errors="surrogatepass")


def load_record(data: bytes) -> Any:
    """Raises `ValueError` unless `dump_record` could have written this."""
    try:
        return _tuples(json.loads(data.decode(errors="surrogatepass"), object_hook=_record))
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("not a record") from error


def _plain(value: Any) -> Any:
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple:
        return [*map(_plain, value)]
    if kind is Message:
        return {_MESSAGE: [value.template, [*value.values], *map(_plain, value.values.values())]}
    if isinstance(value, Real):  # numpy's
        return int(value) if isinstance(value, Integral) else float(value)
    return {f"{kind.__module__}:{kind.__name__}": [_plain(getattr(value, name)) for name in _field_names(kind)]}


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    if kind.__module__.startswith("proofreader."):
        if issubclass(kind, tuple):
            return tuple(kind._fields)
        if is_dataclass(kind) and vars(kind)["__dataclass_params__"].frozen:
            return tuple(field.name for field in fields(kind))
    raise TypeError(f"{kind.__name__} is not an immutable record")


def _record(tagged: dict[str, list[Any]]) -> object:
    ((name, values),) = tagged.items()
    values = [_tuples(value) if type(value) is list else value for value in values]
    if name == _MESSAGE:
        return Message(values[0], **dict(zip(values[1], values[2:], strict=True)))
    module, _, title = name.partition(":")
    kind = vars(sys.modules[module])[title]
    return kind(**dict(zip(_field_names(kind), values, strict=True)))


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if type(value) is list else value
