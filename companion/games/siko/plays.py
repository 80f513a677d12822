"""Playing a card: who may, what it becomes, what it answers and whom it is aimed at."""

from companion.games.contract import RefusalError, check_range
from companion.games.sentences import Sentence, ngettext_noop
from companion.games.sentences import gettext_noop as _
from companion.games.siko import hits
from companion.games.siko.actions import Play
from companion.games.siko.answers import answers_to_hit, copy_of, objection, statement_on_answering
from companion.games.siko.attacks import attack_pending, can_overrule, overrule
from companion.games.siko.cards import Card, Effect
from companion.games.siko.effects import take_effect
from companion.games.siko.hands import change_cards, is_emptied
from companion.games.siko.referee import Referee
from companion.games.siko.state import MOST_CARDS, Attack, Hit, Laid, Seat
from companion.games.siko.topics import Topic
from companion.games.siko.turns import bring_turn_to, pass_turn, restore_freezes


def play(referee: Referee, action: Play) -> None:
    game = referee.game
    if action.jump:
        _jump_in(referee, action)
    drawer = _return_turn_to_drawer(referee, action)
    seat = drawer or referee.seat_still_in(action.player)
    _check_count(referee, action)

    # A Copy that has nothing to copy stays a Copy: only a last card gets away with that.
    face = action.card
    if face is Card.COPY:
        face = copy_of(action.declared or game.top) or Card.COPY
    broken = _rule_broken(referee, action, seat, face)
    faced = _answer_attack(referee, action, seat, face) or _answer_hit(referee, action, seat, face)
    if faced is None:
        bring_turn_to(referee, seat)

    laid = _as_laid(referee, action, seat, face)
    _shed(referee, action, seat, laid, drawn=drawer is not None)
    if broken:
        forced = _("The rules do not allow that, but it stands.")
        referee.say(forced if action.force else _("That is no answer, so taps may be missing."))
        referee.cite(broken)
    game.attack, game.mover = None, seat.player
    game.top = Card.SIKO if laid.standard else laid.card
    if is_emptied(seat) and not _may_take_effect(referee, action, laid):
        game.idle_last_card = None if laid.card.facts.effect is Effect.NONE else laid.card
        if game.idle_last_card:
            referee.cite("last-no-effect")
        pass_turn(referee, seat.player)
        return
    _check_resolved(referee, action, laid)
    take_effect(referee, laid, _target(referee, action, laid), faced)


def _may_take_effect(referee: Referee, action: Play, laid: Laid) -> bool:
    """Whether a card that empties the hand by our count takes effect all the same.

    A real last card has none. But after a tolerant tap the count may be wrong and play may go on,
    so it is applied, unless it would change the final counts or nobody has said what it does.
    """
    if not referee.tolerant or laid.card.changes_hands or laid.card.facts.effect is Effect.NONE:
        return False
    return action.target is not None or not _needs_target(laid)


def _jump_in(referee: Referee, action: Play) -> None:
    """Take the turn, and with it any attack, which the card then has to answer."""
    if not referee.options.jump_in:
        raise referee.refusal("no_jumping", Topic.TURN, _("This table does not allow jumping in."))
    game, seat = referee.game, referee.seat_still_in(action.player)
    referee.answerable_hit = referee.playable_draw = None
    referee.say(_("{name} jumps in."), name=seat)
    referee.cite("no-jumping")
    game.turn = seat.player
    if game.attack:
        game.attack.victim = seat.player


def _return_turn_to_drawer(referee: Referee, action: Play) -> Seat | None:
    """If this is the card just drawn, give its drawer the turn again and return their seat."""
    game, just_drew = referee.game, referee.playable_draw
    drawer = just_drew.player if just_drew else None
    if action.drawn and (just_drew is None or action.player not in (None, drawer)):
        message = _("A drawn card can be played only straight after the draw.")
        raise referee.refusal("not_just_drawn", Topic.TURN, message)
    if just_drew is None or not (action.drawn or action.player == drawer != game.turn):
        return None
    seat = referee.seat_still_in(drawer)
    restore_freezes(game, just_drew.freezes)
    game.turn = seat.player
    return seat


def _check_count(referee: Referee, action: Play) -> None:
    if action.count > 1 and action.card is Card.FORCED_DRAW:
        message = _("Forced Draws are played one at a time.")
        raise referee.refusal("one_card_only", action.card.rule, message)
    if action.count > 1 and not referee.options.multi_card:
        message = _("This table plays one card a turn.")
        raise referee.refusal("one_card_only", Topic.SEVERAL, message)


def _rule_broken(referee: Referee, action: Play, seat: Seat, face: Card) -> str | None:
    """The key of the statement against a card that is accepted all the same, if any is."""
    attack, hit = referee.game.attack, referee.answerable_hit
    if attack is None:
        is_ghosting = hit and hit.victim == seat.player and face is Card.GHOSTED
        return "standard" if is_ghosting and hit and hit.laid.standard else None
    if seat.player != attack.victim:
        # Unless it was forced through, the line says who has not tapped.
        return "stack-victim" if action.force else None
    return statement_on_answering(face, attack.last) if objection(face, attack.last) else None


def _answer_attack(referee: Referee, action: Play, seat: Seat, face: Card) -> Attack | None:
    attack = referee.game.attack
    if attack is None or action.force:
        return attack
    why = objection(face, attack.last)
    if seat.player == attack.victim and not why:
        return attack
    if can_overrule(referee, seat, attack.victim):
        overrule(referee, attack, seat)
        return attack
    if seat.player != attack.victim:
        raise attack_pending(referee, attack)
    if face is Card.COPY:
        raise _cannot_copy(referee)
    rule = Topic.MODES if attack.last.standard else Topic.STACKING
    raise RefusalError("cannot_stack", str(why), rule.value)


def _answer_hit(referee: Referee, action: Play, seat: Seat, face: Card) -> Hit | None:
    hit = referee.answerable_hit
    if hit is None or hit.victim != seat.player:
        return None
    if face not in answers_to_hit(hit.laid):
        if face is not Card.GHOSTED:
            return None
        if not (action.force or can_overrule(referee, seat, hit.victim)):
            raise RefusalError("cannot_stack", str(objection(face, hit.laid)), Topic.MODES.value)
    hits.take_back(referee, hit)
    return hit


def _as_laid(referee: Referee, action: Play, seat: Seat, face: Card) -> Laid:
    if face is not Card.SIKO:
        return Laid(face, seat.player, action.count)
    declared = action.declared if action.declared and action.declared.declarable else Card.SIKO
    standard = referee.options.siko_mode == "standard"
    return Laid(declared, seat.player, by_siko=True, standard=standard)


def _shed(referee: Referee, action: Play, seat: Seat, laid: Laid, *, drawn: bool) -> None:
    """The cards leave the hand before they do anything."""
    dropped = action.dropped if laid.card is Card.DROP_EM else 0
    shed = action.count + dropped
    if referee.tolerant or not seat.counted:
        check_range(shed, 1, MOST_CARDS)
    elif shed > seat.cards:
        message = ngettext_noop(
            "That is {count} card, and {name} has only {cards}.",
            "That is {count} cards, and {name} has only {cards}.",
        )
        values = {"count": shed, "name": seat, "cards": seat.cards}
        raise referee.refusal("not_enough_cards", Topic.CORRECTIONS, message, **values)

    card = action.card.label
    referee.headline(action.card.rule, action.card.facts.name, seat)
    if drawn:
        referee.cite("draw-one")
    if action.card is Card.COPY:
        referee.cite("copy")
    if laid.by_siko and (laid.card.has_victim or not laid.standard):
        referee.cite(referee.options.siko_mode)
    if laid.card is not action.card:
        card = Sentence(_("{card} as {other}"), card=card, other=laid.card.label)
    if action.count > 1:
        card = Sentence(_("{count} × {card}"), count=action.count, card=card)
    played = _("{name} drew and played {card}.") if drawn else _("{name} played {card}.")
    referee.say(played, name=seat, card=card)
    if dropped:
        more = ngettext_noop("{count} more went with it.", "{count} more went with it.")
        referee.say(more, count=dropped)
    change_cards(referee, seat, -shed)


def _check_resolved(referee: Referee, action: Play, laid: Laid) -> None:
    """A Copy or a Siko that is to have an effect must have become another card."""
    if laid.card is Card.COPY:
        raise _cannot_copy(referee)
    if laid.card is Card.SIKO and action.declared is None:
        message = _("Say which action the Siko is.")
        raise referee.refusal("needs_declaration", Card.SIKO.rule, message)
    if laid.card is Card.SIKO:
        message = _("A Siko can't be a Number, Ghosted, Copy or Siko.")
        raise referee.refusal("bad_declaration", Card.SIKO.rule, message)


def _cannot_copy(referee: Referee) -> RefusalError:
    message = _("Copy can't become a Forced Draw or a Standard Siko.")
    return referee.refusal("cannot_copy", Card.COPY.rule, message)


def _needs_target(laid: Laid) -> bool:
    return laid.card.has_victim if laid.by_siko else laid.card.facts.targeted


def _target(referee: Referee, action: Play, laid: Laid) -> Seat | None:
    game = referee.game
    if not _needs_target(laid):
        return None
    if action.target is None:
        opponents = [seat for seat in game.still_in if seat.player != laid.player]
        if len(opponents) > 1:
            message = _("Say who {card} is aimed at.")
            raise referee.refusal("needs_target", Topic.TARGETS, message, card=laid.card.label)
        return opponents[0]
    target = game.find(action.target)
    if target is None or target.out:
        message = _("The target has to be a player who is still in.")
        raise referee.refusal("bad_target", Topic.TARGETS, message)
    return target
