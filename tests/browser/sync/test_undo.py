"""Whatever was done, Undo on a phone gives back the table before it."""

from companion.games.catalogue import GAMES
from companion.tables.transitions import TABLE_ACTIONS

EVENING = [
    ("set_turn", {"player": 2}),
    ("play", {"card": "draw_4"}),
    ("take", {}),
    ("draw", {}),
    ("adjust", {"player": 1, "by": 2}),
    ("set_count", {"player": 1, "cards": 1}),
    ("catch", {"player": 1}),
    ("set_count", {"player": 2, "cards": 1}),
    ("call", {"player": 2}),
    ("swap_counts", {"player": 1, "target": 3}),
    ("set_direction", {"direction": "counterclockwise"}),
    ("set_frozen", {"player": 3, "turns": 2}),
    ("set_count", {"player": 1, "cards": 25}),
    ("life_saver", {"player": 1}),
    ("set_count", {"player": 1, "cards": 26}),
    ("rejoin", {"force": True}),
    ("pick_up", {"player": 2, "cards": 3}),
    ("set_options", {"options": {"tracking": "counts"}}),
    ("stack", {"add": 4}),
    ("stack", {"add": 2, "fresh": True}),
    ("join_stacks", {}),
    ("unstack", {"index": 0}),
    ("clear_stack", {}),
    ("reverse", {}),
    ("rotate_counts", {"steps": 1}),
    ("pick_up", {"player": 2, "cards": 24, "tolerant": True}),
    ("still_in", {"player": 2}),
    ("knock_out", {"player": 1}),
    ("still_in", {"player": 1}),
    ("count_check", {}),
    ("add_players", {"names": "Dee"}),
    ("deal_in", {"player": 4, "cards": 7}),
    ("add_player", {"name": "Eve", "cards": 7}),
    ("edit_player", {"player": 4, "name": "Di"}),
    ("reorder", {"order": [5, 4, 3, 2, 1]}),
    ("remove_player", {"player": 3}),
    ("start_timer", {"seconds": 600}),
    ("pause", {}),
    ("resume", {}),
    ("stop_timer", {}),
    ("set_count", {"player": 2, "cards": 0}),
    ("deal", {}),
    ("end_game", {"winner": 2}),
    ("name_table", {"name": "Fridays"}),
    ("start_season", {}),
    ("close_season", {}),
]
# All but the clocks, which run on, and the last line, which tells of the undo.
SHOWN_AT = """async (version) => {
  while (Number(document.querySelector("#board").dataset.version) < version) {
    await new Promise((go) => document.addEventListener("table:board", go, { once: true }));
  }
  return [...document.querySelectorAll("#middle, .seat, .status")].map((part) => {
    const copy = part.cloneNode(true);
    for (const clock of copy.querySelectorAll("time")) clock.textContent = clock.id;
    return [[...copy.classList].sort(), copy.textContent];
  });
}"""
# Quick taps on Undo are asked about, and so are the weightier things to take back.
UNDO = """() => {
  document.querySelector("#undo").click();
  document.querySelector("#prompt:not([hidden]) button")?.click();
}"""


def test_the_evening_holds_every_action():
    kinds = {*TABLE_ACTIONS, *GAMES["siko"].action_types}
    assert {kind for kind, _ in EVENING} == {kind.model_fields["type"].default for kind in kinds}


def test_every_kind_of_action_can_be_taken_back_from_a_reloaded_page(server, key, join):
    phone = join(key)
    page, version, earlier = phone.page, phone.version, []
    for kind, fields in EVENING:
        earlier.append((kind, page.evaluate(SHOWN_AT, version)))
        version = server.api.act(key, kind, **fields)["version"]
    page.reload()
    phone.online()
    for kind, before in reversed(earlier):
        page.evaluate(UNDO)
        version += 1
        assert phone.reaches(version).page.evaluate(SHOWN_AT, version) == before, kind


def test_undo_names_no_step_while_this_phones_taps_are_waiting(server, key, join):
    phone = join(key)
    server.api.act(key, "add_player", name="Hal", cards=7)
    phone.sees("#undo small", "Add player")
    phone.network.go_down()
    phone.card("number").is_waiting(1).lacks("#undo small").undo().asks("still on their way")
    assert "Hal" not in phone.prompt.inner_text()
    phone.answer("Undo").is_waiting(2)
    phone.network.heal()
    phone.says("Undone").sees("#undo small", "Add player").shows(7, 7, 7, 7)
