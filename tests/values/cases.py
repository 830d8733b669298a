"""Short ways to ask what a text states."""

from citebox import values


def read(type, text, locale="en-US"):
    """Each mention's likeliest reading."""
    return [mention.value for mention in values.find(type, text, locale)]


def readings(type, text, locale=None):
    """Every reading of the text's only mention."""
    (mention,) = values.find(type, text, locale)
    return [mention.value, *mention.others]


def cited(type, value, text, locale="en-US"):
    """The words that state `value`, wherever they do."""
    return [
        text[slice(*mention.span)] for mention in values.places(type, values.parse(type, value, locale), text, locale)
    ]


def disagreements(type, text, locale="en-US"):
    return [
        (mention.value, mention.restated_as)
        for mention in values.find(type, text, locale)
        if mention.restated_as is not None
    ]
