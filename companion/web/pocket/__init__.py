"""Pocket: a table on one phone with no server, and adding its games to a table afterwards."""
