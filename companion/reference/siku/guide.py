"""Siku's guide."""

from pathlib import Path

from companion.reference.guide import Guide
from companion.reference.text import read_entries


class SikuGuide(Guide):
    kind = "siku"
    title = "Siku"

    def __init__(self) -> None:
        super().__init__(read_entries(Path(__file__).with_name("rules.toml"), {}))
