"""Ranks the statements of the rules for a typed question, in any language. It gives no verdict."""

from companion.reference.ranking.cue_words import cues
from companion.reference.ranking.ranker import ranked

__all__ = ["cues", "ranked"]
