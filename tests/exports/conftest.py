from tests.desk.conftest import office, shared

__all__ = ["office", "shared"]
