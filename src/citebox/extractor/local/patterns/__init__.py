"""The readers that go by a form's sentence patterns: `says`, `mentions` and `prose`."""
