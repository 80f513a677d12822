"""What Pocket's script says. Most are the engine's and the board's own sentences."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.games.sentences import ngettext_noop
from companion.games.siko.cards import Card
from companion.web.boards.siko.carried import MOVE_HANDS

_COUNTS = range(200)
"""Beyond these, a number's form goes by its last two digits. See frontend/pocket/words.js."""


def words() -> dict[str, str | list[str]]:
    sentences = _table() | _game() | _refusals() | _board() | _wins() | _own() | _files()
    return {**sentences, **_plurals()}


def _plurals() -> dict[str, list[str]]:
    """Each as a digit for every count, which is the place of its form, and then the forms."""
    messages = {
        "rotated": ngettext_noop("Every hand moves {count} on.", "Every hand moves {count} on."),
        "cameTogether": ngettext_noop("{names} came to the table.", "{names} came to the table."),
        "joined": ngettext_noop(
            "{name} joined the game with {count} card.",
            "{name} joined the game with {count} cards.",
        ),
        "dealt": ngettext_noop(
            "{count} card each. {name} starts.", "{count} cards each. {name} starts."
        ),
        "minutes": ngettext_noop("{count} minute", "{count} minutes"),
        "games": ngettext_noop("{count} game", "{count} games"),
        "standings": ngettext_noop(
            "{span}, {games} game of {title}: {wins}", "{span}, {games} games of {title}: {wins}"
        ),
        "moreOverlaps": ngettext_noop(
            "{count} more game is like that. Is the answer the same?",
            "{count} more games are like that. Is the answer the same for them all?",
        ),
    }
    found = {}
    for name, (one, many) in messages.items():
        by_count = [ngettext(one, many, count) for count in _COUNTS]
        forms = list(dict.fromkeys(by_count))
        found[name] = ["".join(str(forms.index(form)) for form in by_count), *forms]
    return found


def _table() -> dict[str, str]:
    return {
        "unnamed": _("Player {number}"),
        "addPlayer": _("Add player"),
        "addPlayers": _("Add players"),
        "came": _("{name} came to the table."),
        "dealIn": _("Deal in"),
        "player": _("Player"),
        "renamed": _("{was} is now {name}."),
        "sitsOut": _("{name} sits out from the next deal."),
        "sitsIn": _("{name} is in the next deal."),
        "remove": _("Remove"),
        "left": _("{name} left the table."),
        "seats": _("Seats"),
        "rearranged": _("The seats were rearranged."),
        "houseRule": _("House rule"),
        "newRules": _("A house rule was changed."),
        "counts": _("We record counts and stacks."),
        "stacks": _("We record only stacks, knock-outs and the win."),
        "deal": _("Deal"),
        "gameNumber": _("Game {number}: {game}."),
        "dealtSeven": _("Seven cards each. {name} starts."),
        "wonLast": _("{name} won the last game."),
        "countsForNobody": _("The last game counts for nobody."),
        "pause": _("Pause"),
        "paused": _("Paused. Every clock has stopped."),
        "resume": _("Resume"),
        "resumed": _("The clocks are running again."),
        "timer": _("Timer"),
        "timerWaits": _("A timer of {length} will start when the pause ends."),
        "timerStarted": _("A timer of {length} has started."),
        "stopTimer": _("Stop timer"),
        "timerStopped": _("The timer was stopped."),
        "undone": _("Undone: {text}"),
        "redone": _("Redone: {text}"),
    }


def _game() -> dict[str, str]:
    return {
        "plus": _("+{total}"),
        "stacked": _("+{added}: the stack is {total}."),
        "playedOnStack": _("{name} played +{added}: the stack is {total}."),
        "off": _("+{total} off"),
        "cameOff": _("A +{added} comes off: the stack is {total}."),
        "clear": _("Clear"),
        "cleared": _("The stack is cleared."),
        "pickedUp": _("{name} picked up {cards}."),
        "pickedUpForced": _("{name} picked up {cards} for a Forced Draw."),
        "step": _("{step}"),
        "played": _("{name} played {cards}."),
        "drew": _("{name} drew {cards}."),
        "has": _("has {cards}"),
        "took": _("took {cards}"),
        "sikoOut": _("Siko Out!"),
        "nowHas": _("{name} has {cards}."),
        "wasNow": _("{was} → {cards}"),
        "doesHave": _("{name} does have {cards}."),
        "hasNot": _("{name} has {cards}, not {was}."),
        "playedAndHas": _("{name} played {cards} and has {total}."),
        "drewAndHas": _("{name} drew {cards} and has {total}."),
        "isOutWith": _("{name} is out with {cards}!"),
        "askOut": _("Is {name} out?"),
        "askWon": _("Has {name} won?"),
        "out": _("Out"),
        "isOut": _("{name} is out!"),
        "backIn": _("{name} is back in."),
        "stillIn": _("Still in"),
        "isStillIn": _("{name} is still in."),
        "countCheck": _("Count check"),
        "checking": _("Count check: how many do you hold?"),
        "checkOver": _("The count check is over."),
        **{card.value: str(card.label) for card in (Card.REVERSE, *MOVE_HANDS)},
        "playedCard": _("{name} played {card}."),
        "wasIdle": _("The {card} had no effect as a last card."),
        "reversed": _("Play turns round."),
        "swap": _("Swap"),
        "swapped": _("{name} and {other} swap."),
        "rotate": _("Rotate"),
        "fullCircle": _("Every hand comes full circle."),
        "siko": _("Siko!"),
        "called": _("{name} called “Siko!”"),
        "caught": _("Caught"),
        "wasCaught": _("{name} was caught on one card and drew 2."),
        "caughtAgain": _("{name} has been caught already, and draws no more."),
        "lifeSaver": _("Life Saver"),
        "saved": _("Life Saver! {name} stays in with {cards}."),
        "rejoin": _("Rejoin"),
        "rejoined": _("Mercy! {name} rejoins with {cards}."),
        "empty_hand": _("Siko Out: {name} wins!"),
        "last_standing": _("Last one standing: {name} wins!"),
        "goesOn": _("The game goes on."),
    }


def _refusals() -> dict[str, str]:
    """Most are named by their code."""
    return {
        "game_over": _("This game is over."),
        "game_running": _("This game is still going. Say who won it first."),
        "no_player": _("That player has no seat in this game."),
        "player_out": _("{name} is out."),
        "already_in": _("{name} is in this game already."),
        "already_called": _("{name} has already called “Siko!”"),
        "bad_target": _("A swap takes two players."),
        "no_attack": _("There is nothing to take."),
        "noStack": _("There is no stack."),
        "noOldStack": _("There is no old stack to add to."),
        "life_saver_used": _("The Life Saver has been used in this game."),
        "not_out": _("The Life Saver is for a player who is out, and {name} is in."),
        "no_mercy": _("Nobody is waiting on the Mercy Rejoin."),
        "too_early": _("{name} has to wait for the Mercy timer."),
        "out_of_range": _("That would be {number}, and it has to be from {lowest} to {highest}."),
        "timeOutOfRange": _("It has to be from {lowest} to {highest}."),
        "wrongSize": _(
            "{game} takes {least} to {most} players, and this deal would have {players}."
        ),
        "gameFull": _("{game} takes at most {most} players."),
        "tableFull": _("Pocket holds at most {most} players."),
        "nothing_to_undo": _("There is nothing more to undo."),
        "nothing_to_redo": _("There is nothing to redo."),
        "noSuchAction": _("Pocket can't record that."),
        "longName": _("A name has at most {most} characters."),
        "noNames": _("Type at least one name."),
        "sameName": _("{name} is here already. Add an initial to tell them apart."),
        "typeMinutes": _("Type minutes, like 5 or 2.5, or minutes and seconds, like 1:30."),
        "noTime": _("A timer needs at least one second."),
        "typeNumber": _("Type a whole number."),
    }


def _board() -> dict[str, str]:
    return {
        "clockwise": _("Clockwise"),
        "counterclockwise": _("Counter-clockwise"),
        "dealOut": _("Deal {cards} cards each."),
        "nobodyCounts": _("Nobody is tapping −1."),
        "timeIsUp": _("Time's up!"),
        "mayRejoin": _("{name} may rejoin!"),
        "takeBack": _("Take this back? {text}"),
        "redo": _("Redo"),
        "offerSaver": _("{name}: Life Saver"),
        "offerRejoin": _("{name} rejoins"),
        "offerStacks": _("Switch to Stacks only"),
    }


def _wins() -> dict[str, str]:
    return {
        "tonight": _("Tonight"),
        "lastTime": _("Last time"),
        "allTime": _("All time"),
        "hasLeft": _("{name} (left)"),
        "winsAlone": _("{span}: {wins}"),
        "withTables": _("With the wins that these players had at the table when Pocket took over."),
    }


def _own() -> dict[str, str]:
    return {
        "unsaved": _("Not saved"),
        "cannotSave": _("This browser won't save the game. Play on, but keep this page open."),
        "unreadable": _("This version can't read the games saved here. They are left as they are."),
        "carrying": _("Carrying on with this phone alone. Let the others put theirs down."),
        "tableIsBack": _("The table's server is back."),
        "tableGone": _("The table has new keys or was deleted. The games are still here."),
        "addToTable": _("Add to a table"),
        "handBack": _("Hand back"),
        "theTable": _("The table"),
        "adding": _("Adding the games…"),
        "part": _("Part {number} of {total}"),
        "yes": _("Yes"),
        "no": _("No"),
        "dropTaps": _("Drop Pocket's taps"),
        "playOn": _("Play on in Pocket"),
        "sameGame": _("Same game"),
        "anotherGame": _("Another game"),
        "askEach": _("Ask about each"),
        "tableMade": _("The table is ready."),
        "tooLarge": _("That is too much to send: the limit is {size} MB."),
        "openTable": _("Open the table"),
        "languageIsAway": _("Another language needs a connection."),
        "otherTab": _("That tap was not recorded: the game had moved on in another tab."),
        "noServer": _("The server can't be reached. The games are still here."),
        "noSuchCode": _("No table has that code. A code lapses a day after the last tap."),
        "startAfresh": _(
            "Start again with no wins? These games are kept, under “Other games on this phone”."
        ),
        "deleteGames": _("Delete the games of {names} ({day}) from this phone for good?"),
        "delete": _("Delete"),
    }


def _files() -> dict[str, str]:
    return {
        "opened": _("The file is open. Any other games are under Wins."),
        "hereAlready": _("This phone has these games already."),
        "fileTooLarge": _("That file is too large: the limit is {size} MB."),
        "notFromPocket": _("That is not a file from Pocket, or it is cut short."),
        "fromNewer": _("That file is from a newer Pocket."),
        "damaged": _("Game {number} in that file does not add up, so nothing was added."),
        "partMissing": _("Some of the games are missing. Pick all the parts together."),
    }
