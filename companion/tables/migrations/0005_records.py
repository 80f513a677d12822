"""Past games gain what the standings are worked out from, and lose their running totals."""

import json
from typing import Any

from django.db import migrations, models

_BATCH = 500


def digest_results(apps: Any, editor: Any) -> None:
    games = apps.get_model("tables", "PastGame").objects.using(editor.connection.alias)
    last = 0
    while batch := list(games.filter(pk__gt=last).order_by("pk")[:_BATCH]):
        for game in batch:
            result = json.loads(game.result)
            games.filter(pk=game.pk).update(
                played_at=result["played_at"], winner=result["winner"], digest=_digest(result)
            )
        last = batch[-1].pk


def _digest(result: dict[str, Any]) -> str:
    hands = result["hands"]
    fields = [
        result["played_at"],
        result["number"],
        f"{result['dealt_at']}-{result['first_version']}",
        result["kind"],
        result["dealt_at"],
        result["outcome"] in ("won", "no_winner"),
        result["winner"],
        result["won_by"],
        result.get("season"),
        [hand["player"] for hand in hands],
        [[hand["player"], *each] for hand in hands for each in hand["tallies"].items() if each[1]],
        [[hand["player"], by] for hand in hands for by in hand.get("out_by", [])],
    ]
    return json.dumps(fields, separators=(",", ":"))


class Migration(migrations.Migration):
    dependencies = (("tables", "0004_key_changes"),)

    operations = (
        migrations.AddField(
            "event",
            "moments",
            models.TextField(
                null=True,
                help_text="If it stands for many taps: the hands on the way, packed by story.py.",
            ),
        ),
        migrations.RemoveField("pastgame", "totals"),
        migrations.AddField(
            "pastgame", "played_at", models.BigIntegerField(default=0), preserve_default=False
        ),
        migrations.AddField("pastgame", "winner", models.IntegerField(null=True)),
        migrations.AddField(
            "pastgame",
            "digest",
            models.TextField(default="", help_text="A Digest of the result, as JSON."),
            preserve_default=False,
        ),
        migrations.AddField(
            "pastgame",
            "moments",
            models.TextField(
                null=True,
                help_text="If the log does not have its taps: the hands, packed by story.py.",
            ),
        ),
        migrations.AddIndex(
            "pastgame",
            models.Index(fields=("table", "winner", "number", "played_at"), name="wins"),
        ),
        migrations.RunPython(digest_results),
    )
