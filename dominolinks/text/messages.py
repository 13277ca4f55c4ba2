"""Every sentence for a solver or a reader goes through here, whole, with its values by name."""


def gettext(message: str, /, **values: object) -> str:
    return message.format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The count is the value {count}."""
    return (singular if count == 1 else plural).format(count=count, **values)
