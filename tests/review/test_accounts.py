from concurrent.futures import ThreadPoolExecutor

import pytest
from argon2 import PasswordHasher

from citebox.errors import NotFoundError, RefusedError, SlowDownError, UsageError
from citebox.review import service
from citebox.review.service import accounts
from tests.db.dossiers import query

SECRET = "tarred rope 7"


@pytest.fixture
def at(office, monkeypatch):
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher(time_cost=1, memory_cost=64, parallelism=1))
    accounts._decoy.cache_clear()
    service.add_user(office.service, "Ana", SECRET)
    yield office.service
    accounts._decoy.cache_clear()


def attempt(at, name="ana", password="wrong", client="192.0.2.1"):
    with pytest.raises(RefusedError) as refusal:
        service.log_in(at, name, password, client)
    return type(refusal.value), str(refusal.value)


def test_a_session_lasts_until_logout_or_expiry_and_nothing_secret_is_stored(at):
    first, second = (service.log_in(at, " ANA ", SECRET, "192.0.2.1") for _ in range(2))
    stored = repr(query(at.database, "SELECT * FROM users, sessions, attempts"))
    assert "$argon2id$" in stored and not any(secret in stored for secret in (SECRET, first, second, "192.0.2.1"))
    service.log_out(at, first)
    assert (service.signed_in(at, first), service.signed_in(at, second).name) == (None, "ana")
    query(at.database, "UPDATE sessions SET expires = now() RETURNING name")
    assert service.signed_in(at, second) is None


def test_a_new_role_applies_at_once_and_a_new_password_signs_out(at):
    token = service.log_in(at, "ana", SECRET, "")
    service.change_user(at, "ana", role="adjudicator")
    assert service.signed_in(at, token).role == "adjudicator"
    service.change_user(at, "ana", password="another one")
    assert service.signed_in(at, token) is None
    assert attempt(at, password=SECRET)[0] is RefusedError
    assert service.signed_in(at, service.log_in(at, "ana", "another one", ""))


def test_a_disabled_account_is_shut_out_and_its_decisions_keep_its_name(office, at):
    token, slip = service.log_in(at, "ana", SECRET, ""), office.run()
    slip.do("absent", "total", service.signed_in(at, token))
    service.change_user(at, "ana", disabled=True)
    assert attempt(at, password=SECRET) == attempt(at, "nobody")
    assert (slip.case.cell("total").review.who, service.list_users(at)[0].disabled) == ("ana", True)
    service.change_user(at, "ana", disabled=False)
    assert service.signed_in(at, token) is None


@pytest.mark.parametrize(
    ("name", "password", "role", "why"),
    [
        ("ANA", SECRET, "admin", "already"),
        ("Owner", SECRET, "admin", "link that citebox prints"),
        ("bo, cy", SECRET, "admin", "no spaces"),
        ("bo", "short", "admin", "8 to 1024"),
        ("bo", SECRET, "boss", "no role"),
    ],
)
def test_a_wrong_account_is_refused(at, name, password, role, why):
    with pytest.raises(UsageError, match=why):
        service.add_user(at, name, password, role)
    with pytest.raises(NotFoundError, match='did you mean "ana"'):
        service.change_user(at, "anna", role="admin")


def test_wrong_passwords_slow_a_name_alike_whether_or_not_it_has_an_account(at):
    real, unreal = ([attempt(at, name, client=f"192.0.2.{n}")[0] for n in range(6)] for name in ("ana", "no\0body"))
    assert real == unreal == [RefusedError] * 5 + [SlowDownError]
    query(at.database, "UPDATE attempts SET count = 9 RETURNING key")
    assert attempt(at, password=SECRET, client="192.0.2.99")[0] is SlowDownError
    query(at.database, "UPDATE attempts SET latest = now() - interval '33 seconds' RETURNING key")
    assert service.log_in(at, "ana", SECRET, "192.0.2.99")


def test_a_client_that_tries_many_names_is_slowed_even_if_it_signs_in_between(at):
    for number in range(accounts.FREE_TRIES_A_CLIENT):
        service.log_in(at, "ana", SECRET, "192.0.2.1")
        attempt(at, f"name{number}")
    assert attempt(at, "another")[0] is SlowDownError
    assert service.log_in(at, "ana", SECRET, "192.0.2.2")


def test_guesses_sent_side_by_side_are_all_counted(at):
    with ThreadPoolExecutor(4) as pool:
        kinds = [kind for kind, _ in pool.map(lambda _: attempt(at), range(12))]
    assert kinds.count(RefusedError) == accounts.FREE_TRIES_A_NAME
