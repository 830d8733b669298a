from tests.review.conftest import office, shared

__all__ = ["office", "shared"]
