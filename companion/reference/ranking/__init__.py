"""Ranks the reference's statements for a question."""

from companion.reference.catalogue import GUIDES
from companion.reference.likeness import Index


def ranked(kind: str, text: str) -> list[tuple[str, str]]:
    statements = GUIDES[kind].statements
    index = Index([(each.questions[0].text, each.text) for each in statements.values()])
    scored = sorted(zip(index.scores(text), statements, strict=True), reverse=True)
    return [(kind, key) for score, key in scored if score > 1 / 4]


def cues(kind: str) -> dict[str, str]:
    return dict.fromkeys(GUIDES[kind].statements, "")
