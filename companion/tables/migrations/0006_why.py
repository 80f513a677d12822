"""An event keeps the rules that it used."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("tables", "0005_records"),)

    operations = (
        migrations.AddField(
            model_name="event",
            name="why",
            field=models.JSONField(help_text="A Why, if the action used any rule.", null=True),
        ),
    )
