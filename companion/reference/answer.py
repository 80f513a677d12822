"""What the stack checker and Ask reply."""

from dataclasses import dataclass

from companion.reference.text import Basis, Statement, Verdict


@dataclass(frozen=True)
class Match:
    """A question as Ask understood it, with the verdict on that very question."""

    question: str
    verdict: Verdict | None
    statement: Statement
    """As the table plays it."""
    explanation: str = ""
    """What the engine worked out, if anything. It is shown before the statement."""

    @property
    def text(self) -> str:
        verdict_label = self.verdict.label if self.verdict else ""
        return " ".join(filter(None, (verdict_label, self.explanation, self.statement.text)))


@dataclass(frozen=True)
class Answer:
    verdict: Verdict | None
    basis: Basis
    reason: str
    rules: tuple[str, ...] = ()
    """Entries of the reference, the most relevant first."""
    statement: str = ""
    """The key of the statement that it rests on."""
    half_read: bool = False
    """The question has a word that may matter, and that the engine did not understand."""
    question: str = ""
    """The question as the engine understood it."""
    matches: tuple[Match, ...] = ()
    """Ask's readings of the question, best first."""

    @property
    def verdict_label(self) -> str:
        return self.verdict.label if self.verdict else ""

    @property
    def text(self) -> str:
        return f"{self.verdict_label} {self.reason}".strip()


def engine_answer(question: str, verdict: Verdict | None, reason: str, statement: str) -> Answer:
    """An engine's answer for Ask, which takes its basis and its entry from the statement."""
    return Answer(verdict, Basis.RULING, str(reason), statement=statement, question=str(question))
