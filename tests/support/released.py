"""Comparing what a release gave with what we give today."""


def only_fields_of(then, now):
    """`now` without any field that has been added since."""
    if isinstance(then, dict):
        return {name: only_fields_of(value, now[name]) for name, value in then.items()}
    if isinstance(then, list):
        return [only_fields_of(*pair) for pair in zip(then, now, strict=True)]
    return now
