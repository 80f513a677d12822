"""A package, so that Chromium can end with the last of these tests."""
