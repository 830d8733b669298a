"""The review service: all that a user does with stored cases. Each function takes a `ReviewService` first.

Any thread may call them. They raise `NotFoundError`, `RefusedError`, `StaleError` or another `UsageError`, whose text
can be shown as it is.
"""

from citebox.review.nodes import HAND_IN
from citebox.review.service.accounts import (
    account_name,
    add_token,
    add_user,
    change_own_password,
    change_user,
    list_tokens,
    list_users,
    log_in,
    log_out,
    revoke_token,
    signed_in,
    token_holder,
)
from citebox.review.service.cases import (
    Overview,
    agreement,
    case_id,
    check_upload,
    delete_case,
    dossier,
    list_cases,
    overview,
    stored_forms,
)
from citebox.review.service.corrections import Preview
from citebox.review.service.decisions import (
    DecisionInput,
    DecisionOutcome,
    decide,
    last_decided_case,
    outcome_of,
    preview,
    undo,
)
from citebox.review.service.forms import (
    TYPED,
    add_field,
    check_asking,
    check_samples,
    check_saving,
    remove_form,
    save_form,
    saved_form,
    saved_forms,
    typed_form,
)
from citebox.review.service.items import HistoryEntry, ReviewItem, history, item
from citebox.review.service.pages import page, page_image
from citebox.review.service.search import find
from citebox.review.service.seats import freed_reviewers, release_seat, return_seat
from citebox.review.service.selections import Selection
from citebox.review.service.state import ReviewService

__all__ = [
    "HAND_IN",
    "TYPED",
    "DecisionInput",
    "DecisionOutcome",
    "HistoryEntry",
    "Overview",
    "Preview",
    "ReviewItem",
    "ReviewService",
    "Selection",
    "account_name",
    "add_field",
    "add_token",
    "add_user",
    "agreement",
    "case_id",
    "change_own_password",
    "change_user",
    "check_asking",
    "check_samples",
    "check_saving",
    "check_upload",
    "decide",
    "delete_case",
    "dossier",
    "find",
    "freed_reviewers",
    "history",
    "item",
    "last_decided_case",
    "list_cases",
    "list_tokens",
    "list_users",
    "log_in",
    "log_out",
    "outcome_of",
    "overview",
    "page",
    "page_image",
    "preview",
    "release_seat",
    "remove_form",
    "return_seat",
    "revoke_token",
    "save_form",
    "saved_form",
    "saved_forms",
    "signed_in",
    "stored_forms",
    "token_holder",
    "typed_form",
    "undo",
]
