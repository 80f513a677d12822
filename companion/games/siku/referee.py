"""Takes one action through the rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.games.actions import Adjust, GameAction, SetCount
from companion.games.contract import Context, Happened, RefusalError, Why, check_range
from companion.games.sentences import Sentence, joined, ngettext_noop
from companion.games.sentences import gettext_noop as _
from companion.games.siku.actions import Flip, Lead, Match, Pairs, SetDealer, SetStock
from companion.games.siku.options import Options
from companion.games.siku.state import DEALERS_HAND, DECK, Game
from companion.games.siku.topics import Topic


def _set_dealer(game: Game, action: SetDealer, context: Context[Options]) -> Happened:
    """The eighth card goes with the deal. Pairs that were entered stand."""
    if game.led:
        message = _("The first card has been led, so the dealer is settled.")
        raise RefusalError("already_led", Sentence(message), Topic.DEAL.value)
    was, seat = game.seat(game.dealer), game.seat(action.player)
    if seat is not was:
        check_range(was.cards - 1, 1, DEALERS_HAND)
        check_range(max(seat.cards, seat.dealt) + 1, 1, DEALERS_HAND)
        was.dealt, was.cards = was.dealt - 1, was.cards - 1
        seat.dealt, seat.cards = seat.dealt + 1, seat.cards + 1
    game.dealer = game.passes_from = seat.player
    game.dealer_named = True
    text = Sentence(_("{name} deals."), name=context.names[seat.player])
    return Happened(text, Sentence(_("Dealer")), Topic.DEAL.value)


def _pairs(game: Game, action: Pairs, context: Context[Options]) -> Happened:
    seat = game.seat(action.player)
    name = context.names[seat.player]
    if seat.matches:
        message = _("{name} has matched a card since. Set their count instead.")
        raise RefusalError("already_matched", Sentence(message, name=name), Topic.PAIRS.value)
    check_range(action.pairs, 0, seat.most_pairs)
    seat.pairs, seat.cards = action.pairs, seat.before_pairs - 2 * action.pairs
    laid = ngettext_noop("{name} laid down a pair.", "{name} laid down {count} pairs.")
    none = _("{name} has no pairs.")
    text = Sentence(laid if action.pairs else none, name=name, count=action.pairs)
    return Happened(text, Sentence(_("Pairs")), Topic.PAIRS.value, why=Why(("pairs",)))


def _lead(game: Game, _action: Lead, context: Context[Options]) -> Happened:
    if game.led:
        message = _("The first card has been led already.")
        raise RefusalError("already_led", Sentence(message), Topic.LEAD.value)
    seat = game.seat(game.dealer)
    seat.cards, seat.opened = seat.cards - 1, True
    game.led, game.leader = True, seat.player
    text = Sentence(_("{name} led the first card."), name=context.names[seat.player])
    return Happened(text, Sentence(_("Lead")), Topic.LEAD.value, why=Why(("lead",)))


def _match(game: Game, action: Match, context: Context[Options]) -> Happened:
    seat = game.seat(action.player)
    name = context.names[seat.player]
    _check_led(game, context)
    if game.leader == seat.player:
        message = _("{name} led this card, so somebody else has to match it.")
        raise RefusalError("own_lead", Sentence(message, name=name), Topic.MATCH.value)
    seat.matches += 1
    if seat.cards == 1:
        seat.cards, message = 0, _("{name} matched with their last card.")
    else:
        seat.cards, message = seat.cards - 2, _("{name} matched and led a new card.")
        game.leader = seat.player
    rule = Topic.STACKED if context.options.stacked_cards else Topic.MATCH
    text = Sentence(message, name=name)
    return Happened(text, Sentence(_("Match")), rule.value, why=Why(("race", "must-lead")))


def _flip(game: Game, _action: Flip, context: Context[Options]) -> Happened:
    _check_led(game, context)
    game.leader = None
    if game.stock:
        game.stock -= 1
        text = Sentence(
            _("No match. A stock card is turned up, leaving {stock}."), stock=game.stock
        )
    else:
        game.over = True
        text = Sentence(_("No match, and the stock has run out. Nobody wins."))
    why = Why(("stock-out" if game.over else "flip",))
    return Happened(text, Sentence(_("Stock")), Topic.STOCK.value, why=why)


def _set_stock(game: Game, action: SetStock, _context: Context[Options]) -> Happened:
    check_range(action.cards, 0, DECK)
    game.stock = action.cards
    message = ngettext_noop("The stock has {count} card.", "The stock has {count} cards.")
    return Happened(
        Sentence(message, count=action.cards), Sentence(_("Set stock")), Topic.STOCK.value
    )


def _correct_count(game: Game, action: Adjust | SetCount, context: Context[Options]) -> Happened:
    seat = game.seat(action.player)
    was, cards = seat.cards, action.count_from(seat.cards)
    check_range(cards, 0, DEALERS_HAND)
    seat.cards = cards
    message = _("{name} has {cards}, not {was}.") if cards else _("{name} has no cards left.")
    if cards == was:
        message = _("{name} does have {cards}.")
    text = Sentence(message, name=context.names[seat.player], was=was, cards=cards)
    label = Sentence(_("{was} → {cards}"), was=was, cards=cards) if cards else Sentence(_("Win"))
    return Happened(text, label, Topic.CORRECTIONS.value, seat.player)


def _check_led(game: Game, context: Context[Options]) -> None:
    if not game.led:
        message = Sentence(_("{name} has to lead the first card."), name=context.names[game.dealer])
        raise RefusalError("not_led_yet", message, Topic.LEAD.value)


_HANDLERS: dict[type[GameAction], Callable[[Game, Any, Context[Options]], Happened]] = {
    SetDealer: _set_dealer,
    Pairs: _pairs,
    Lead: _lead,
    Match: _match,
    Flip: _flip,
    SetStock: _set_stock,
    Adjust: _correct_count,
    SetCount: _correct_count,
}
ACTION_TYPES = tuple(_HANDLERS)


def perform(game: Game, action: GameAction, context: Context[Options]) -> Happened:
    was_over = game.over
    if was_over and not _may_reopen(game, action):
        raise RefusalError("game_over", Sentence(_("This game is over.")), Topic.WINNING.value)
    happened = _HANDLERS[type(action)](game, action, context)

    game.winner = next((seat.player for seat in game.seats if seat.cards == 0), None)
    if game.winner is not None:
        game.over = True
        won = Sentence(_("{name} wins!"), name=context.names[game.winner])
        text = joined([happened.text, won])
        return replace(happened, text=text, rule=Topic.WINNING.value, why=Why(("win", "win-stock")))
    if was_over:
        game.over = False
        goes_on = Sentence(_("The game goes on."))
        return replace(happened, text=joined([happened.text, goes_on]))
    return happened


def _may_reopen(game: Game, action: GameAction) -> bool:
    """Whatever ended the game can be corrected, while two players are left."""
    if len(game.seats) < 2:
        return False
    if game.winner is None:
        return isinstance(action, SetStock) and action.cards > 0
    return isinstance(action, Adjust | SetCount) and action.player == game.winner
