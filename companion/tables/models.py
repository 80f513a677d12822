"""What is stored. Times are Unix milliseconds."""

from django.db import models

from companion.tables.fields import SentenceField


class Table(models.Model):
    key = models.CharField(max_length=22, unique=True)
    watch_key = models.CharField(max_length=22, unique=True)
    code = models.CharField(max_length=6, unique=True)
    key_changes = models.IntegerField(
        db_default=0, default=0, help_text="By this a restore tells which keys are the later."
    )
    version = models.BigIntegerField(default=0)
    state = models.TextField(help_text="A TableState, as JSON.")
    history = models.TextField(help_text="A History, as JSON.")
    created_at = models.BigIntegerField()
    active_at = models.BigIntegerField()

    def __str__(self) -> str:
        return f"Table {self.pk}"


class Event(models.Model):
    """One recorded action. Undo and redo are events too."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="events", db_index=False)
    version = models.BigIntegerField()
    at = models.BigIntegerField()
    action_id = models.CharField(max_length=128, null=True)  # noqa: DJ001 - NULLs never collide
    action = models.JSONField()
    text = SentenceField()
    rule = models.CharField(max_length=64, blank=True)
    why = models.JSONField(null=True, help_text="A Why, if the action used any rule.")
    undone = models.BooleanField(default=False)
    game = models.IntegerField(help_text="The game's number after this event; 0 before any deal.")
    counts = models.JSONField(help_text="[player, cards before, cards after] for each seat.")
    guessed = models.JSONField(null=True, help_text="The players whose count after is a guess.")
    options = models.JSONField(null=True, help_text="The house rules chosen. 0.1.0 kept none.")
    moments = models.TextField(  # noqa: DJ001 - nearly every event has none
        null=True, help_text="If it stands for many taps: the hands on the way, packed by story.py."
    )
    before = models.TextField(
        blank=True, help_text="The TableState it replaced, while Undo can reach it."
    )

    class Meta:
        # The first holds if the table's lock ever fails. `record` relies on the second.
        constraints = (
            models.UniqueConstraint(fields=("table", "version"), name="one_event_a_version"),
            models.UniqueConstraint(fields=("table", "action_id"), name="one_event_an_action"),
        )

    def __str__(self) -> str:
        return f"Event {self.version} of table {self.table_id}"


class PastGame(models.Model):
    """The record of any game but the table's present one. `scores.archive` says which count."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="past_games", db_index=False)
    number = models.IntegerField()
    played_at = models.BigIntegerField()
    winner = models.IntegerField(null=True)
    digest = models.TextField(help_text="A Digest of the result, as JSON.")
    result = models.TextField(help_text="A Result, as JSON.")
    moments = models.TextField(  # noqa: DJ001 - as an event's
        null=True, help_text="If the log does not have its taps: the hands, packed by story.py."
    )

    class Meta:
        constraints = (models.UniqueConstraint(fields=("table", "number"), name="one_row_a_game"),)
        # So that a deal counts everyone's wins without reading a result.
        indexes = (models.Index(fields=("table", "winner", "number", "played_at"), name="wins"),)

    def __str__(self) -> str:
        return f"Game {self.number} of table {self.table_id}"
