"""Siko, followed from what people say was played. The companion never sees a card.

Where the rules are:

    cards.py        each card's name and value
    turns.py        whose turn it is, and freezes
    plays.py        who may play a card, what it becomes and whom it is aimed at
    effects.py      what it then does
    answers.py      what may answer an attack or a hit
    attacks.py      an attack makes its victim draw, and waits until it is answered or taken
    hits.py         a hit (Skip, Freeze'em, Swap Hands, Spy, Show Love) takes effect at once
    calls.py        shouting "Siko!", and being caught
    hands.py        counts, knock-outs and the win
    comebacks.py    Life Saver and Mercy Rejoin
    options.py      house rules

The rest is for tables that do not record everything, or record it wrongly: tracking.py, stacks.py,
corrections.py, late.py, echoes.py and prompts.py. An action comes in by rules.py and dispatch.py.

A move is a play, a draw, a take or a pick-up. A tolerant action is one whose sender may have missed
some cards, as the screens always may: it never knocks anybody out or wins, but asks.
"""
