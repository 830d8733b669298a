"""The model that judges summaries, which may be another one at another address."""

import re
from functools import partial

from citebox.config import Settings
from citebox.errors import CiteboxError
from citebox.extractor.llm.endpoint import endpoint_of
from citebox.messages import Message, worded


def judge_settings(settings: Settings) -> Settings | None:
    """The settings with the judge as the model, or None if the model judges its own drafts.

    The model's key never goes to the judge's own address.
    """
    if not (settings.judge_model or settings.judge_base_url or settings.judge_api_key):
        return None
    key = settings.judge_api_key or (None if settings.judge_base_url else settings.api_key)
    own = {"model": settings.judge_model or settings.model, "base_url": settings.judge_base_url or settings.base_url}
    judge = settings.model_copy(update=own | {"api_key": key})
    try:
        endpoint_of(judge)
    except CiteboxError as error:
        raise type(error)(of_the_judge(str(error))) from None
    return judge


def of_the_judge(message: str) -> str:
    """A message about an endpoint, with the judge's settings named in place of the model's."""
    renamed = partial(re.sub, r"\bCITEBOX_(?=MODEL|BASE_URL|API_KEY)", "CITEBOX_JUDGE_")
    command, python = renamed(worded(message, "command")), renamed(worded(message, "python"))
    return Message(renamed(message), command=command, python=python)
