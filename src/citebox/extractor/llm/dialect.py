"""What a server has shown that it accepts. It starts from the best request, and only ever steps down."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from pydantic import JsonValue

from citebox.extractor.llm.request import Json, Request

Format = Literal["json_schema", "json_object", "plain"]


@dataclass(frozen=True)
class Dialect:
    temperature: bool = True
    format: Format = "json_schema"
    system: bool = True

    def body(self, model: str, request: Request) -> Json:
        turns = [("system", request.instructions), ("user", request.text)]
        if not self.system:
            turns = [("user", f"{request.instructions}\n\n{request.text}")]
        messages: list[JsonValue] = [{"role": role, "content": content} for role, content in turns]
        body: Json = {"model": model, "messages": messages}
        if self.temperature:
            body["temperature"] = 0
        if self.format == "json_schema":
            schema: Json = {"name": "reply", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif self.format == "json_object":
            body["response_format"] = {"type": "json_object"}
        return body

    def without(self, parts: list[str]) -> Self | None:
        """One step down, from the first of the refused `parts` that is still in use."""
        if "temperature" in parts and self.temperature:
            return replace(self, temperature=False)
        if "format" in parts and self.format != "plain":
            return replace(self, format="json_object" if self.format == "json_schema" else "plain")
        if "system" in parts and self.system:
            return replace(self, system=False)
        return None

    def notes(self) -> list[str]:
        notes = []
        if not self.temperature:
            notes.append("The server refused temperature 0, so the model ran at its own default.")
        if self.format != "json_schema":
            asked = "for any JSON object" if self.format == "json_object" else "in plain text"
            notes.append(f"The server refused the schema, so citebox asked {asked} and checked each reply itself.")
        if not self.system:
            notes.append("The server refused a system message, so the instructions went with the text.")
        return notes
