"""Words meant for a person, kept in a form that the window can translate."""


class Message(str):
    """English text that remembers its template and values."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Message:
        message = super().__new__(cls, template.format(**values))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:  # pickling must not format twice
        return (self.template,), self.values


class ProofreaderError(Exception):
    """A failure that one sentence explains to the user. Raise it with a `Message`."""
