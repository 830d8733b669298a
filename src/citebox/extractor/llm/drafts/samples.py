"""Chooses what a model is shown of the sample documents, and checks its captions against them."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from citebox.extractor.llm.chunks import Chunk, PageSpan, all_text, divide
from citebox.extractor.llm.drafts.sketch import Sketch, SketchColumn
from citebox.extractor.llm.printable import one_line
from citebox.model.document import Document
from citebox.model.geometry import Span
from citebox.text.phrases.captions import caption_spans

MOST_SAMPLES = 10

_LEAST_TOKENS = 200
"""An excerpt that is shorter shows too little to be worth its place."""
_PIECES = 4
_ORDER = re.compile(
    r"\b(?:ignore|disregard|forget|override|ignora|olvida)\b[^.]{0,40}?"
    r"\b(?:previous|prior|above|earlier|preceding|all|your|todas|las)\b[^.]{0,30}?\b(?:instru[ct]\w+|prompts?)"
    r"|\bsystem prompt\b|\b(?:to|dear|attention|you are an?|as an?)\W{1,3}(?:the |any )?(?:AI|LLM|language model)\b"
    r"|<\|\w{1,20}\|>|\[/?INST\]",
    re.IGNORECASE,
)

_Captioned = TypeVar("_Captioned", bound=SketchColumn)


def excerpts(samples: Sequence[Document], need: str, room: int) -> Chunk:
    """The text of the samples for a prompt.

    About `room` tokens at most. Short samples go whole, and the long ones share what is left.
    """
    texts = [text for sample in samples if (text := all_text([sample])).passages][: max(room // _LEAST_TOKENS, 1)]
    shown: dict[int, list[PageSpan]] = {}
    for done, at in enumerate(sorted(range(len(texts)), key=lambda at: texts[at].tokens)):
        shown[at] = _excerpt(texts[at], need, max(room // (len(texts) - done), _LEAST_TOKENS))
        room -= sum(passage.tokens for passage in shown[at])
    return Chunk(tuple(passage for at in sorted(shown) for passage in shown[at]))


def _excerpt(text: Chunk, need: str, room: int) -> list[PageSpan]:
    """The start, the end, and between them the stretches that have the need's rarest words."""
    if text.tokens <= room:
        return [*text.passages]
    size = max(room // _PIECES, _LEAST_TOKENS // 2)
    pieces = divide(text, size)
    wanted = _stems(need)
    stems = [wanted & _stems(" ".join(passage.text for passage in piece.passages)) for piece in pieces]
    rarity = {stem: 1 / sum(stem in found for found in stems) for stem in set().union(*stems)}
    between = sorted(range(1, len(pieces) - 1), key=lambda at: -sum(rarity[stem] for stem in sorted(stems[at])))
    chosen = sorted({*[0, len(pieces) - 1, *between][: room // size]})
    return _joined([passage for at in chosen for passage in pieces[at].passages])


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{4,}", text.casefold())}


def _joined(passages: list[PageSpan]) -> list[PageSpan]:
    """The passages with overlapping neighbours merged."""
    joined: list[PageSpan] = []
    for passage in passages:
        last = joined[-1] if joined else None
        if last and last.page.number == passage.page.number and passage.span.start <= last.span.end:
            joined[-1] = last._replace(span=Span(last.span.start, max(last.span.end, passage.span.end)))
        else:
            joined.append(passage)
    return joined


def orders_in(shown: Chunk) -> Iterator[str]:
    """A warning for each sample that plainly addresses a model. Subtler ones are not noticed."""
    for passages in shown.documents.values():
        found = ((passage, order) for passage in passages if (order := _ORDER.search(passage.text)))
        for passage, order in [*found][:1]:
            yield (
                f"{passage.document.name}, page {passage.page.number}, seems to give orders to a model "
                f'("{one_line(order[0])}"). It was sent as data, but read the draft with extra care.'
            )


def with_printed_captions(sketch: Sketch, samples: Sequence[Document]) -> tuple[Sketch, list[str]]:
    """The sketch with only the captions that a sample prints, and the others. Without samples, all are kept."""
    text = "\n\n".join(page.text for sample in samples for page in sample.pages)
    if not text.strip():
        return sketch, []
    columns = (*sketch.fields, *(column for table in sketch.tables for column in table.columns))
    labels = dict.fromkeys(label for column in columns for label in column.labels)
    invented = [label for label in labels if not caption_spans([label], text)]

    def held(column: _Captioned) -> _Captioned:
        return column.model_copy(update={"labels": tuple(label for label in column.labels if label not in invented)})

    tables = tuple(table.model_copy(update={"columns": tuple(map(held, table.columns))}) for table in sketch.tables)
    return sketch.model_copy(update={"fields": tuple(map(held, sketch.fields)), "tables": tables}), invented
