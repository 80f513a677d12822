"""Pocket: Siko on one phone with no server, and adding its games to a table afterwards.

It knows Siko alone. Its script is in frontend/pocket, and its pages are in templates/pocket.
"""
