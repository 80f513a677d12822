"""What phones show when the server dies, or goes back to a backup."""

from tests.browser.sync.phones import begin, cards_played
from tests.support.commands import output_of


def test_phones_follow_a_server_through_a_kill_and_back_to_a_backup(start_server, join, tmp_path):
    server = start_server()
    key = begin(server)
    present, away = join(key, at=server), join(key, at=server, held=True)
    present.card("draw_2").shows(6, 7, 7)
    output_of(server.run("backup", tmp_path / "backup"))
    present.card("draw_4").shows(6, 6, 7).has_sent_all()
    away.unlock()
    away.shows(6, 6, 7)

    server.kill()
    present.is_old().shows(6, 6, 7).sees("#take", "Take 6").lacks("dialog[open]")
    output_of(server.run("restore", tmp_path / "backup"))
    server.start()
    present.shows(6, 7, 7).tap("Take 2", "#middle").has_sent_all().is_calm().shows(6, 9, 7)
    assert cards_played(server, key) == ["draw_2", "take"]

    # Play has reached the same version by another way, and that must show too.
    assert away.version == present.version
    away.unlock()
    away.shows(6, 9, 7).is_calm()
