"""What a release has promised stays. `tests/surface.py` says what that is."""

from tests.surface import broken, kept, promises


def test_nothing_that_was_promised_is_removed_renamed_or_newly_required():
    """Keep the old name working beside the new one, and give a new key a default. Never take a line out of the list.

    Only the name of a private class, before a line's colon, may be changed there.
    """
    assert sorted(broken(kept(), promises())) == []


def test_only_additions_that_old_callers_and_old_data_can_do_without_pass():
    old = {"form Field: type", "form Field: requires type"}
    assert not broken(old, {"form Field: type", "form Field: unit", "form Unit: name", "form Unit: requires name"})
    assert broken(old, {"form Field: kind", "form Field: requires kind"}) == {
        "gone: form Field: type",
        "new: form Field: requires kind",
    }
