"""The code that tests share. Fixtures are in `tests/conftest.py`."""
