"""How big a table may get."""

NAME_LENGTH = 40
TYPED_NAME_LENGTH = 4 * NAME_LENGTH
"""Some keyboards send each accent as a character of its own, and a letter has at most three."""
PLAYERS = 24
"""At one time, those who sit out included."""
PLAYERS_EVER = 500
EVENTS = 1_000_000
FILED_GAMES = 50_000
"""A table with this many takes no more that were played elsewhere."""
TIMER_SECONDS = 86_400
NAME_LIST_LENGTH = 2000
ECHOES = 32
LOG_PAGE = 50
LONGEST_LOG_PAGE = 500
SEASONS = 200
