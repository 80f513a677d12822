"""What a table's house rules make of the reference."""

from dataclasses import dataclass, field, replace
from typing import Self

from pydantic import BaseModel

from companion.games.options import declared
from companion.reference.text import Entry


@dataclass
class HouseRules:
    replaced: dict[str, str] = field(default_factory=dict)
    """What the table plays in place of a statement, by that statement's key."""
    left_out: dict[str, str] = field(default_factory=dict)
    """For each statement that does not apply, the key of the one that answers instead."""
    in_short: list[str] = field(default_factory=list)
    """A sentence for each option that changes a rule."""

    @classmethod
    def of(cls, options: BaseModel) -> Self:
        house = cls()
        for name, option in declared(type(options)).items():
            value = getattr(options, name)
            replaces = option.replaces(value)
            house.replaced |= replaces
            house.left_out |= option.leaves_out(value)
            house.in_short += list(replaces.values())[:1]
        return house

    def applied_to(self, entry: Entry) -> Entry:
        """A house rule is never folded away among the fine points."""
        kept = [each for each in entry if each.key not in self.left_out]
        main = [each for each in kept if each in entry.main or each.key in self.replaced]
        return replace(
            entry,
            main=tuple(each.with_house_rule(self.replaced.get(each.key)) for each in main),
            fine=tuple(each for each in kept if each not in main),
        )
