"""What is said when nothing understood a turn: that plainly, and the nearest thing that Tomte can do."""

from collections.abc import Sequence

from tomte.conversation.exchange import Exchange
from tomte.language import mentions
from tomte.llm.honesty import Intent
from tomte.protocol import Exposed


def excuse(x: Exchange, intent: Intent, entities: Sequence[Exposed], *, has_model: bool) -> str:
    """With `has_model`, it is set up and has not answered."""
    text = x.request.text
    if x.unset_reminder or mentions(text, "reminding"):
        return x.words("not_understood_reminder")
    if mentions(text, "waking_up"):
        return x.words("not_understood_alarm")
    if entities and intent != "chat":
        key = "not_understood_question" if intent == "question" else "not_understood_command"
        words = x.words(key, name=entities[0].name)
        return f"{words} {x.words('model_is_away')}" if has_model else words
    key = {"question": "do_not_know", "chat": "no_request"}.get(intent, "not_understood")
    return " ".join(
        [x.words(key), x.words("model_is_away" if has_model else "no_model"), x.words("what_i_can")]
    )
