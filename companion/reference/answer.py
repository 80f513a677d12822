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
    working: str = ""
    """What the engine made of it, which the statement then backs."""

    @property
    def text(self) -> str:
        lead = self.verdict.label if self.verdict else ""
        return " ".join(filter(None, (lead, self.working, self.statement.text)))


@dataclass(frozen=True)
class Answer:
    verdict: Verdict | None
    basis: Basis
    reason: str
    rules: tuple[str, ...] = ()
    """Entries of the reference, the most telling first."""
    statement: str = ""
    """The key of the statement that it rests on."""
    partial: bool = False
    """The question has a telling word that the engine did not read."""
    question: str = ""
    """The question as the engine understood it."""
    matches: tuple[Match, ...] = ()
    """Ask's readings of the question, best first."""

    @property
    def lead(self) -> str:
        return self.verdict.label if self.verdict else ""

    @property
    def text(self) -> str:
        return f"{self.lead} {self.reason}".strip()


def worked_out(question: str, verdict: Verdict | None, working: str, statement: str) -> Answer:
    """An engine's answer for Ask, which takes its basis and its entry from the statement."""
    return Answer(verdict, Basis.RULING, str(working), statement=statement, question=str(question))
