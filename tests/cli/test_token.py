from citebox.review import service
from tests.db.dossiers import query


def test_a_token_is_shown_once_kept_as_a_hash_and_can_be_revoked(citebox, db):
    at = service.ReviewService(db)
    service.add_user(at, "office", "seven green lanterns", "adjudicator")
    assert 'did you mean "office"' in citebox("token", "add", "ofice").err
    secret = citebox("token", "add", "Office", "--label", "Night batch").out.strip()
    assert service.token_holder(at, secret).role == "adjudicator"
    listed = citebox("token", "list").out
    assert listed.splitlines()[1].split()[:5] == ["1", "office", "adjudicator", "Night", "batch"]
    assert secret[-16:] not in listed + str(query(db, "SELECT * FROM citebox.tokens"))
    assert citebox("token", "revoke", 1).status == 0
    assert service.token_holder(at, secret) is None
    assert citebox("token", "revoke", 10**30).status == 2
