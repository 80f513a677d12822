from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from companion.tables.scores.story import Moment, Story
from companion.web.scores.chart import LABEL_HEIGHT, LEFT, RIGHT, chart

NAMES = {player: f"P{player}" for player in range(30)}


def drawn(*counts):
    story = Story([Moment(each) for each in counts], whole=True)
    return chart(story, NAMES, 1, out_at=25, colours=dict.fromkeys(NAMES, 0))


def test_a_deal_alone_has_no_chart():
    assert drawn({1: 7, 2: 7}) is None


def test_lines_meet_the_grid_at_their_counts():
    found = drawn({1: 7, 2: 7}, {1: 7, 2: 25}, {1: 7, 2: 25}, {1: 0, 2: 25})
    grid, (one, two) = dict(found.grid), found.lines
    assert (one.points[-1], two.points[-1]) == ((RIGHT, grid[0]), (RIGHT, grid[25]))
    assert found.out_y == grid[25]
    assert (one.won, one.fewest, two.won, two.most) == (True, 0, False, 25)


def test_a_knocked_out_hand_is_drawn_at_the_limit_and_keeps_its_count():
    found = drawn({1: 7, 2: 7}, {1: 7, 2: 43})
    assert (found.lines[1].points[-1][1], found.lines[1].most) == (found.out_y, 43)


def test_a_line_runs_only_while_its_player_is_seated():
    leaver, _stayer, latecomer = drawn({1: 7, 2: 7}, {1: 8, 2: 7, 3: 7}, {2: 6, 3: 7}).lines
    assert LEFT < latecomer.points[0][0] == leaver.points[-1][0] < RIGHT


@given(st.lists(st.dictionaries(st.integers(0, 29), st.integers(0, 400), min_size=1), min_size=2))
def test_everything_stays_in_the_picture_and_no_labels_overlap(counts):
    found = drawn(*counts)
    labels = sorted(line.label_y for line in found.lines)
    heights = labels + [y for line in found.lines for _x, y in line.points]
    assert all(0 < y < found.height for y in heights)
    assert all(lower - upper >= LABEL_HEIGHT for upper, lower in pairwise(labels))
