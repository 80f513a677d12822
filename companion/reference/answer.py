"""What Ask and a guide's lookups reply."""

from dataclasses import dataclass

from companion.reference.text import Basis, Statement, Verdict


@dataclass(frozen=True)
class Match:
    """A statement as the table plays it, under a question that it answers."""

    question: str
    verdict: Verdict | None
    """On that very question, which may not be the asker's."""
    statement: Statement
    worked_out: str = ""
    """What the engine adds, such as a sum. It comes before the statement."""

    @property
    def text(self) -> str:
        return f"{self.worked_out} {self.statement.text}".strip()


@dataclass(frozen=True)
class Answer:
    verdict: Verdict | None
    """On the asker's own question."""
    basis: Basis
    reason: str
    rules: tuple[str, ...] = ()
    """Entries of the reference, the most relevant first."""
    statement: str = ""
    """The key of the statement that it rests on."""
    matches: tuple[Match, ...] = ()
    """Best first, and what waits before all."""
    sentences: tuple[Match, ...] = ()
    """The best of the rules alone, for a page that shows the engine's verdicts as cards."""

    @property
    def text(self) -> str:
        return f"{self.verdict.label} {self.reason}" if self.verdict else self.reason
