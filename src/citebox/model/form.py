"""A form says what to extract. `docs/form-reference.md` describes each key."""

from collections.abc import Callable
from typing import Annotated, Literal, Self

import pydantic
from pydantic import BeforeValidator, ConfigDict, WithJsonSchema, field_validator, model_validator

from citebox.model.base import Frozen, Phrases
from citebox.model.calibration import share
from citebox.model.nesting import VALUE, DataShape, joined, name_of
from citebox.model.prose import Prose
from citebox.model.says import Sayings

FieldType = Literal["text", "name", "id", "int", "number", "money", "quantity", "fraction", "date", "bool", "summary"]
"""The types that a form may name. Each has an entry in `values.types.TYPES`. A new one goes last."""
Look = Literal[
    "person", "organisation", "address", "place", "region", "currency", "dateline", "signature", "opening", "figures"
]


def _with_phrases(options: object) -> object:
    """Lets `options` be a plain list, in which no option has phrases of its own."""
    plain = isinstance(options, list | tuple) and all(isinstance(option, str) for option in options)
    return dict.fromkeys(options, ()) if plain else options  # type: ignore[call-overload]


class Mentions(Frozen):
    """How the local engine weighs each mention in running text."""

    loose: Phrases = ()
    """Phrases of `yes` that state it only after one of the field's `labels`, or listed under one."""
    headed: bool = False
    """A loose phrase also states it where it opens a line."""
    current: bool = False
    """A mention of the past takes judgement."""
    hints: Phrases = ()
    """Words that may bear on the field but state no answer, so that it takes judgement."""
    signs: Phrases = ()
    """Hints that do not count in a document that names one of `explained_by`."""
    explained_by: Phrases = ()


class Judge(Frozen):
    """How a summary's draft is scored and rewritten."""

    rewrites: Annotated[int, pydantic.Field(ge=0, le=10)] = 3
    """How many times a draft that scores 3 or less is written again."""


def _switched(given: object) -> object:
    """Lets `mentions` and `judge` be `true`, which takes their defaults, or `false`."""
    return {"true": {}, "yes": {}, "false": None, "no": None}.get(str(given).lower(), given)


class Group(Frozen):
    """An object or a list around a field. It tells the seller's city from the buyer's."""

    title: str
    ask: str | None = None


class Field(Frozen):
    """One question. With `columns` it is a table, with `many` a list, and otherwise one cell."""

    model_config = ConfigDict(serialize_by_alias=True)

    type: FieldType = "text"
    title: str | None = None
    ask: str | None = None
    rules: Phrases = ()
    examples: Phrases = ()
    captions: Annotated[Phrases, pydantic.Field(alias="labels")] = ()
    """Words printed before or above the value, the surest first. `...` stands for a few words of any kind."""
    captions_after: Annotated[Phrases, pydantic.Field(alias="labels_after")] = ()
    """Words printed after or under the value, as in `Ann Lee (the "Tenant")`."""
    avoid: Phrases = ()
    """Labels of other values that could be taken for this one."""
    near: Phrases = ()
    """Words of the passage that gives the value, which need not stand next to it."""
    position: Literal["top", "bottom"] | None = None
    """The end of the document at which the value usually stands."""
    looks_like: Look | None = None
    """What kind of thing a `text` or a `name` is. With `signature`, a `bool` asks whether its place is signed."""
    options: Annotated[dict[str, Phrases], BeforeValidator(_with_phrases)] = {}
    """Each allowed value, with the phrases that state it."""
    mentions: Annotated[Mentions | None, BeforeValidator(_switched)] = None
    """The local engine weighs every mention in running text, where it would otherwise pick one place."""
    spoken_by: Literal["respondent"] | None = None
    """In a transcript, only the turns of the one who answers are evidence."""
    many: bool = False
    range: tuple[str | None, str | None] | None = None
    """The lowest and the highest value allowed, written as results give the type. None leaves that end open."""
    never: Phrases = ()
    """Values that are not allowed, such as an end of the range."""
    option_titles: dict[str, str] = {}
    """The words for some options in reports, such as those of the form's language."""
    columns: dict[str, "Field"] = {}
    """Makes the field a table, with evidence for each cell."""
    row_of: str | None = None
    """For a column: another table. It holds the number of the row there to which its own row belongs."""
    under: str | None = None
    """For a column: another of its row, whose value heads this one in a printed table or goes with it in a sentence."""
    prose: Prose | None = None
    """How running text tells this table's rows, for the local engine."""
    says: Sayings | None = None
    """The sentences in which running text states the value or a row, for the local engine."""
    row_captions: Annotated[Phrases, pydantic.Field(alias="captions")] = ()
    """For a table of words and a figure without a header: words of its rows' lines, for the local engine."""
    passage: Phrases = ()
    """Words with which a `text` begins that runs to the end of its sentence, for the local engine.

    In a table's first column, each such passage is a row.
    """
    runs_on: Phrases = ()
    """Words that carry a `passage` on through further sentences."""
    key: Phrases = ()
    """The columns that tell rows apart. Rows that agree in all of them merge."""
    each: Literal["document"] | None = None
    """Ask every document, or every instrument or note of a packet, separately."""
    row_per: Literal["document"] | None = None
    """Gives a table one row for each document or part, of which each column is asked as a field of its own."""
    per_part: bool = False
    """A list with one item for each document or part. A single value on which `scope` rests becomes one."""
    exclude: Phrases = ()
    """Phrases and section headings whose text is never evidence for this field."""
    absent: str | tuple[()] | None = None
    """The value when no document gives one. `[]` makes a list or table with nothing found count as empty."""
    prefer: Literal["latest", "highest", "lowest"] | tuple[str, ...] | None = None
    """How to settle sources that disagree. A list gives options, the strongest first."""
    needs: Phrases = ()
    """Fields whose values the question is given."""
    when: str | None = None
    """A condition. Where it is false the field does not apply."""
    compute: str | None = None
    """An expression that gives the value. No engine is asked."""
    as_number: bool = False
    """A computed value with no `type` is written for people as a number. The loader sets it after arithmetic."""
    working: bool = False
    """A step on the way to other fields, which the terminal's summary leaves to the report."""
    review: Literal["always"] | None = None
    """A person always looks."""
    judge: Annotated[Judge | None, BeforeValidator(_switched)] = None
    """A second request scores a summary's draft, which is rewritten until it passes."""
    groups: tuple[Group, ...] = ()
    """What a nested field lies in, the outermost first. For a column, the objects within its row."""
    within: str | None = None
    """For a nested list, the table whose rows hold it."""
    lists: tuple[str, ...] = ()
    """The nested lists that this table's rows hold."""

    @model_validator(mode="before")
    @classmethod
    def _summary_is_a_list(cls, given: object) -> object:
        return given | {"many": True} if isinstance(given, dict) and given.get("type") == "summary" else given

    @model_validator(mode="before")
    @classmethod
    def _link_is_a_number(cls, given: object) -> object:
        return {"type": "int"} | given if isinstance(given, dict) and given.get("row_of") else given

    @model_validator(mode="after")
    def _columns_suit_their_keys(self) -> Self:
        if self.row_captions and [column.type in ("text", "name") for column in self.columns.values()] != [True, False]:
            raise ValueError('"captions" needs two columns: a text, and then a figure such as money')
        if self.options and (strays := self.option_titles.keys() - set(self.options)):
            raise ValueError(f'"{min(strays)}" in "option_titles" must be one of {", ".join(self.options)}')
        if self.says and (strays := self.says.slots - (self.columns.keys() or {""})):
            wanted = f"one of {', '.join(self.columns)}" if self.columns else "left without a name"
            raise ValueError(f'the slot {{{min(strays)}}} in "says" must be {wanted}')
        return self

    def heading(self, name: str) -> str:
        """The field's own heading, after those of what it lies in: `Seller › Address › City`."""
        return " › ".join(dict.fromkeys((*(group.title for group in self.groups), self.own_heading(name))))

    def own_heading(self, name: str) -> str:
        """The title, or one made from the last part of the field's name."""
        return self.title or name.rpartition(".")[2].replace("_", " ").capitalize()

    @property
    def is_asked(self) -> bool:
        """Whether an engine looks for it. It looks for no computed value and no link."""
        return self.compute is None and self.row_of is None

    @property
    def has_passage(self) -> bool:
        """Whether it is a `passage`, or a table whose first column is one."""
        return bool(next(iter(self.columns.values()), self).passage)

    @property
    def shown_type(self) -> FieldType:
        """The type by which its value is written for people."""
        return "number" if self.as_number and self.type == "text" else self.type


class Input(Frozen):
    """A value that the user gives for each case."""

    type: FieldType = "text"
    title: str | None = None
    ask: str | None = None
    options: Phrases = ()
    optional: bool = False
    default: str | None = None
    """The value when none is given."""

    def heading(self, name: str) -> str:
        """The title, or one made from the input's name."""
        return self.title or name.replace("_", " ").capitalize()


class Assertion(Frozen):
    """A check as the form states it."""

    model_config = ConfigDict(serialize_by_alias=True)

    name: str
    title: str | None = None
    condition: Annotated[str, pydantic.Field(alias="assert")]
    """What must be true."""
    say: str | None = None
    """What to say when it is false. `{total}` puts in a value."""
    say_passed: str | None = None
    """What to say when it is true."""
    table: Annotated[str | None, pydantic.Field(alias="for")] = None
    """A table, to check each of its rows."""

    @property
    def heading(self) -> str:
        """The title, or one made from the check's name."""
        return self.title or self.name.replace("_", " ").capitalize()


class Form(Frozen):
    """What to extract from a case's documents: its fields, inputs and checks."""

    form: str
    """The form's name."""
    title: str | None = None
    locale: str | None = None
    """A CLDR locale written as `en-US`."""
    guidance: str | None = None
    review: Literal["single", "dual", "dual_blind"] = "single"
    """With `dual`, two people answer each case apart. With `dual_blind` they do not see the engine's answers either."""
    max_error: Annotated[float, BeforeValidator(share), WithJsonSchema({"type": ["number", "string"]})] = 0.05
    """The share of accepted values that may be wrong, as `5%` or `0.05`. It applies once the form is learned."""
    inputs: dict[str, Input] = {}
    """Values given for each case with `--input`."""
    scope: str | None = None
    """A condition that each document must meet to be cited."""
    starts: Phrases = ()
    """Words with which a part of a packet begins, at the start of a line. `#` stands for a number."""
    dated_by: str | None = None
    """The date field, or `table.column`, that dates each document for `prefer: latest`."""
    fields: dict[str, Field]
    checks: tuple[Assertion, ...] = ()
    uses: str | None = None
    """A built-in form whose rule functions and templates this form may use."""
    report: str | None = None
    """The name of the report's template, a file beside the form."""
    templates: dict[str, str] = {}
    """The text of that template and of those it may include. The loader fills it, so a stored form needs no files."""
    shape: DataShape = None
    """The outline of a case's `data`, if the form nests or was made from a schema. The loader fills it."""

    @field_validator("fields")
    @classmethod
    def _sides_are_linked(cls, fields: dict[str, Field]) -> dict[str, Field]:
        """Gives a link column to each table that a `prose` names for its sides, unless the form declares one."""
        linked = dict(fields)
        for name, field in fields.items():
            for side in (field.prose.givers, field.prose.takers) if field.prose else ():
                table = linked.get(side)
                if table and table.columns and all(column.row_of != name for column in table.columns.values()):
                    singular = name.removesuffix("s")
                    key = f"{name}_row" if singular in table.columns else singular
                    link = Field(row_of=name, title=field.title)
                    linked[side] = table.model_copy(update={"columns": table.columns | {key: link}})
        return linked

    @property
    def heading(self) -> str:
        """The title, or one made from the form's name."""
        return self.title or self.form.replace("_", " ").capitalize()

    def split(self, path: str) -> tuple[str, str | None]:
        """The field and the column that a path is of, with or without its indexes. An unknown one gives itself."""
        name = name_of(path)
        while f"{name}.{VALUE}" in self.fields:
            name = f"{name}.{VALUE}"
        if name in self.fields:
            return name, VALUE if VALUE in self.fields[name].columns else None
        columns = ((table, key) for table, field in self.fields.items() for key in field.columns)
        return next((one for one in columns if joined(*one[0].split("."), one[1]) == name), (name, None))

    def field_at(self, path: str) -> Field:
        """The field or the column of the cell at `path`."""
        name, column = self.split(path)
        return self.fields[name].columns[column] if column else self.fields[name]

    @property
    def asked(self) -> "Form":
        """The form as an engine sees it: without computed fields and columns, and without links."""
        return self.model_copy(update={"fields": _only(self.fields, lambda field: field.is_asked)})

    @property
    def decidable(self) -> dict[str, Field]:
        """The fields and columns that a person can correct: all but the computed ones."""
        return _only(self.fields, lambda field: field.compute is None)

    @property
    def written(self) -> set[str]:
        """The names of the summaries, and of the fields that need one.

        Without a model they stay unread, and ask for no review.
        """
        names = {name for name, field in self.fields.items() if field.type == "summary"}
        while more := {name for name, field in self.fields.items() if names.intersection(field.needs)} - names:
            names |= more
        return names


def _only(fields: dict[str, Field], wanted: Callable[[Field], bool]) -> dict[str, Field]:
    return {
        name: field.model_copy(update={"columns": _only(field.columns, wanted)})
        for name, field in fields.items()
        if wanted(field)
    }
