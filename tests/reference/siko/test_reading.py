import json
import subprocess
from pathlib import Path

import pytest
from django.utils import translation

from companion.reference.asking import ask
from companion.reference.siko.reading import grammar, read

PLAIN = [
    ("en", "rev 4 on a d2 ok?", "yes"),
    ("en", "d2 on a rev 4 ok?", "no"),
    ("en", "can i answer a plus six with a plus four", "no"),
    ("en", "he played +10, can i play +6", "no"),
    ("en", "does a +6 beat a blue +4", "yes"),
    ("en", "\ufeff  CAN I GHÖST A ＋４ ", "yes"),
    ("en", "can i ghost a siko", "no"),
    ("en", "can i copy a forced draw", "no"),
    ("en", "can i put a skip on a skip", "yes"),
    ("en", "can i block a skip with a skip", "no"),
    ("de", "Darf ich eine +4 auf eine +2 legen?", "yes"),
    ("de", "darf ich auf eine +4 eine +2 legen", "no"),
    ("de", "kann ich eine +4 mit Richtungswechsel abwehren", "no"),
    ("de", "can i put a +4 on a +2", "yes"),
    ("es", "¿puedo tirar un más dos sobre un +4?", "no"),
    ("fr", "est-ce que je peux poser un +6 sur un +4 ?", "yes"),
    ("ar", "هل يمكنني وضع ٤+ على ٢+؟", "yes"),
    ("km", "តើខ្ញុំអាចដាក់+២លើ+៤បានទេ?", "no"),
]
NOT_PLAIN = [
    ("en", "is it illegal to play a +4 on a +2"),
    ("en", "can't i play a +4 on a +2"),
    ("en", "must i play a +4 on a +2"),
    ("en", "can i play a +4 on my +2"),
    ("en", "can i put two +2s on a +2 and a +4"),
    ("en", "he took the +4, can i play a +2 on the +4"),
    ("en", "can i go on a skip"),
    ("en", "constructor +4 on +2"),
    ("de", "darf ich keine +4 auf eine +2 legen"),
    ("de", "kann ich Aussetzen blocken?"),
    ("de", "er legt +4, drauf +2"),
    ("en", "he played +4, on it a +2, ok?"),
    ("es", "un +4, encima un +2, se puede?"),
    ("es", "a un +4 bloquea un +2"),
    ("fr", "un +4, dessus un +2, possible?"),
    ("es", "no puedo tirar un +4 sobre un +2"),
    ("fr", "je peux plus poser un +4 sur un +2"),
    ("ar", "لا يمكنني وضع +4 على +2"),
    ("km", "ខ្ញុំមិនអាចដាក់+4លើ+2បានទេ"),
]


@pytest.mark.parametrize(("language", "question", "verdict"), PLAIN)
def test_a_plain_question_gets_the_engines_verdict(language, question, verdict):
    with translation.override(language):
        answer = ask(question)
    assert (answer.verdict, answer.matches[0].verdict) == (verdict, verdict)


@pytest.mark.parametrize(("language", "question"), NOT_PLAIN)
def test_one_word_that_the_engine_does_not_know_leaves_no_verdict(language, question):
    with translation.override(language):
        assert read(question).cards
        assert ask(question).verdict is None


def test_a_phone_reads_as_the_server_does():
    cases, expected = [], []
    for language, question, *_verdict in [*PLAIN, *NOT_PLAIN, ("en", "can bén play a +4")]:
        with translation.override(language):
            cases.append([grammar(), question, ["Ben"]])
            reading = read(question, ["Ben"])
        expected.append([reading.cards, reading.move and list(reading.move)])
    script = """
    import { readFileSync } from "node:fs";
    import { read } from "./frontend/rules/reading.js";
    const readings = JSON.parse(readFileSync(0, "utf8")).map((each) => read(...each));
    const lists = readings.map(({ cards, move }) => [cards, move && Object.values(move)]);
    console.log(JSON.stringify(lists));"""
    command, root = ["node", "--input-type=module", "-e", script], Path(__file__).parents[3]
    ran = subprocess.run(
        command, input=json.dumps(cases), cwd=root, capture_output=True, text=True, check=True
    )
    assert json.loads(ran.stdout) == expected
