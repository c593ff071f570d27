"""What a person's words allow, and which of a model's sentences may be spoken.

No sentence of a model's ever follows an action, since code reports those. So any claim of one is false.
"""

import re
from typing import Literal

from tomte.language import mentions, opens_with, split_at, without_opening

# A question may change nothing. A command must end in a call, a question back or a refusal.
# A request may act or just be answered, so it is held too. Only a question and a chat stream.
Intent = Literal["question", "command", "request", "chat"]


def intent_of(text: str, *, names_a_device: bool) -> Intent:
    parts = (clause for part in re.split(r"[,;:.!?]", text) for clause in split_at(part, "and"))
    clauses = [without_opening(clause, "courtesy") for clause in parts]
    orders = [clause for clause in clauses if not opens_with(clause, "asking")]
    if any(opens_with(clause, "command") for clause in orders):
        return "command"
    if any(opens_with(clause, "vague_command") for clause in orders):
        return "command" if names_a_device else "request"
    asks = len(orders) < len(clauses) or opens_with(text, "question") or mentions(text, "whether")
    if asks or (text.rstrip().endswith("?") and not mentions(text, "polite")):
        return "question"
    return "request" if names_a_device or mentions(text, "polite") else "chat"


def is_fit(sentence: str) -> bool:
    """Whether it claims no deed, blames nobody, and is not the model talking to itself."""
    unfit = any(mentions(sentence, words) for words in ("deeds", "guilt", "humanity"))
    return not (unfit or opens_with(sentence, "bad_openings"))


def may_quote(sentence: str) -> bool:
    """For a skill's own words. It may say what it has stored, but it cannot have touched the home."""
    return is_fit(sentence) and not mentions(sentence, "outcomes")


def may_answer(sentence: str, intent: Intent) -> bool:
    if not is_fit(sentence) or mentions(sentence, "skill_deeds") or opens_with(sentence, "skill_openings"):
        return False
    if intent == "command":
        return (sentence.endswith("?") or mentions(sentence, "inability")) and not mentions(
            sentence, "assent"
        )
    return intent == "question" or not mentions(sentence, "outcomes")
