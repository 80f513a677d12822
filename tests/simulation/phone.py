"""A phone and the person who holds it.

The phone decides as frontend/table/keys/press.js does, by `prompts`, the echoes and its last board.
The person knows the truth and answers what they are asked, but checks no count unasked.
"""

from companion.games.contract import RefusalError
from companion.games.siko import prompts
from tests.simulation.app import has_seen

DOUBLE_TAP = 0.6
DOUBLE_MOVE = 1.8
_CAN_BE_LATE = ("play", "draw", "pick_up")
_REPEAT_FREELY = ("adjust", "stack", "set_count")


def _missed_turn(game, player):
    """The screens take the card of a hit's victim, or of whoever has just drawn, to be for now."""
    now = (game.hit and game.hit.victim, game.just_drew and game.just_drew.player)
    return None if player in now else prompts.missed_turn(game, player)


class Phone:
    def __init__(self, name, evening, player=None):
        self.name, self.evening, self.player = name, evening, player
        self.free_at = 0
        """A person's taps come in order, however late."""
        self._latest = (None, 0)

    def record(self, deed, part, choose):
        """Tap one `part` of a deed."""
        evening, app = self.evening, self.evening.app
        board = app.board_on(self.name, evening.now)
        press = None if board.game.over else choose(board.game)
        if press is None:
            if board.game.over:
                self._put_right(deed)
            return
        done = (deed, part) in evening.recorded
        if done and has_seen(evening.recorded[deed, part], evening.now):
            self._record_the_rest(deed, part, press)
            return
        sent = self._completed(press.sent, deed, board.game)
        self._tap(deed, press.taps + self._is_double(sent))
        evening.tally["honest"] += 1
        if self._may_repeat(sent, board) and not self._confirms(deed, done):
            if sent["type"] in ("take", "pick_up") and board.game.stack:
                self._send({"type": "clear_stack"}, board.version)
            self._record_the_rest(deed, part, press)
            return
        code = self._send(sent, board.version)
        if code == "stale":
            # They are told, and look at the new board before they tap again.
            press = None if app.game.over else choose(app.game)
            if press is None:
                return
            if not self._confirms(deed, done):
                self._record_the_rest(deed, part, press)
                return
            sent = self._completed(press.sent, deed, app.game)
            code = self._send(sent, None)
        if code and not done:
            evening.tally["refused"] += 1
            evening.note("refused", code)
            self._put_right(deed)
        elif not code:
            self._recorded(deed, part, sent, done)
            if press.then:
                self._send(press.then, None)

    def send(self, sent, taps):
        """Send something that is no card, such as a count."""
        self._tap(None, taps)
        self._send(sent, None)

    def _record_the_rest(self, deed, part, press):
        if press.if_seen:
            self.record(deed, f"{part}, from the hand", lambda game: press.if_seen)

    def _recorded(self, deed, part, sent, done):
        evening = self.evening
        hit = evening.app.boards[-2].game.hit
        if deed.answers and part == "card" and not (hit and hit.victim == deed.player):
            evening.unheeded.add(deed)
        if sent.get("fresh") and evening.habits.looks and evening.is_on_latest_stack(deed):
            self._tap(deed, 1)
            self._send({"type": "join_stacks"}, None)
        evening.was_recorded(deed, part, self._follow_up(sent, deed, done), twice=done)

    def _tap(self, deed, taps):
        tally = self.evening.tally
        tally["taps"] += taps
        if self.player:
            tally["own taps"] += taps
            if deed and deed.kind != "catch":
                tally["own taps on turn"] += taps

    def _completed(self, sent, deed, game):
        """With what the phone adds by itself."""
        now, stack = self.evening.now, game.stack
        if sent["type"] == "stack" and stack:
            faded = now * 1000 >= stack.touched_at + prompts.STACK_FADES_MS
            return sent | {"fresh": True} if faded or sent["add"] < stack.minimum else sent
        if sent["type"] not in _CAN_BE_LATE or "player" not in sent or sent.get("drawn"):
            return sent
        missed = _missed_turn(game, deed.player)
        is_late = missed and missed.is_recent and now - missed.at / 1000 < prompts.LATE_SECONDS
        return sent | {"late": True} if is_late else sent

    def _is_double(self, sent):
        """Whether the phone takes this for a finger's bounce, which costs a tap to deny."""
        key, now = (sent["type"], sent.get("card"), sent.get("player")), self.evening.now
        (latest, at), self._latest = self._latest, (key, now)
        within = DOUBLE_MOVE if sent["type"] in _CAN_BE_LATE and "player" in sent else DOUBLE_TAP
        return key == latest and now - at < within and sent["type"] not in _REPEAT_FREELY

    def _may_repeat(self, sent, board):
        game = board.game
        if sent["type"] in ("take", "pick_up"):
            picked_up = game.seat(sent.get("player", game.turn)).picked_up
            return bool(picked_up and picked_up.cards)
        return board.repeats(sent, self.name, self.evening.now)

    def _put_right(self, deed):
        """They can see that their tap was not recorded."""
        if not self.evening.real.winner:
            self.evening.enter_count_soon(deed.player)

    def _confirms(self, deed, done):
        """The phone asks whether this is the same event as one that is recorded."""
        self._tap(deed, 1)
        self.evening.tally["needless questions"] += not done
        return not done

    def _follow_up(self, sent, deed, done):
        """Take the offer of "No, it's my turn now", or its reverse. Returns what stands."""
        app, now = self.evening.app, self.evening.now
        offered = self.evening.habits.looks and _missed_turn(app.boards[-2].game, deed.player)
        if not offered or done or sent["type"] not in _CAN_BE_LATE:
            return sent
        late = self.evening.is_overtaken(deed)
        if late != ("late" in sent):
            self._tap(deed, 1)
            app.undo(self.name, now)
            other = {name: value for name, value in sent.items() if name not in ("late", "drawn")}
            other |= {"player": deed.player} | ({"late": True} if late else {})
            if self._send(other, None):
                self._send(sent, None)
            else:
                sent = other
        return sent

    def _send(self, sent, seen):
        """Returns the code of the refusal, if there is one."""
        evening = self.evening
        try:
            evening.app.record(sent, self.name, seen, evening.now)
        except RefusalError as refusal:
            evening.trace(self.name, sent, refusal.code)
            return refusal.code
        evening.trace(
            self.name, sent, evening.app.text, [seat.total for seat in evening.app.game.seats]
        )
        evening.after_board()
        return None
