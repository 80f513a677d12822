"""Phones on different processes heal with no tap, whichever part of the service goes down."""

from tests.browser.sync.fixtures import join
from tests.browser.sync.phones import ACTIONS, begin, cards_played

__all__ = ["join"]


def test_phones_keep_in_step_as_redis_postgresql_and_a_process_go_down_in_turn(
    start_pair, redis, postgres, join
):
    first, second = start_pair()
    key = begin(first)
    # The first one's proxy is its load balancer.
    tapper, other = join(key, at=first), join(key, at=second, held=True)

    def all_show(*counts):
        tapper.shows(*counts).is_calm()
        # A board that was never broadcast is found by the next ping.
        other.grant(10_000, step=500).shows(*counts).is_calm()

    redis.crash()
    tapper.card("draw")
    all_show(8, 7, 7)
    redis.start()
    tapper.card("number")
    all_show(8, 6, 7)

    for server in (first, second):
        server.expect_error("Service Unavailable")
    postgres.crash()
    try:
        with tapper.page.expect_response(ACTIONS) as refused:
            tapper.card("draw")
        assert refused.value.status == 503
    finally:
        postgres.start()
    all_show(8, 6, 8)

    first.kill()
    tapper.card("number").network.target_port = second.port
    all_show(7, 6, 8)
    assert cards_played(second, key) == ["draw", "number", "draw", "number"]
