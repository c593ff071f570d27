"""Whether a moisture sensor watches for a leak. Both sides send alarms, so both judge by this code."""

import json
import re
import unicodedata
from collections import defaultdict
from importlib.resources.abc import Traversable

from .records import EntityInfo

LABEL_LEAK = "tomte_leak"
LABEL_NOT_A_LEAK = "tomte_not_a_leak"
_LABEL_OTHER = "tomte_other"


class MoistureWords:
    """The `moisture` word lists of every language file in a folder. A `*` stands for any letters."""

    def __init__(self, folder: Traversable) -> None:
        lists: dict[str, list[str]] = defaultdict(list)
        for file in (file for file in folder.iterdir() if file.name.endswith(".json")):
            for name, words in json.loads(file.read_text("utf-8"))["moisture"].items():
                lists[name] += (r"\w*".join(map(_letters, word.split("*"))) for word in words)
        self._patterns = {name: re.compile(rf"\b(?:{'|'.join(words)})\b") for name, words in lists.items()}

    def is_leak_sensor(self, entity: EntityInfo) -> bool:
        """A label decides. Otherwise it is one unless its words show another use, and none casts doubt."""
        if LABEL_LEAK in entity.labels:
            return True
        if LABEL_NOT_A_LEAK in entity.labels or _LABEL_OTHER in entity.labels:
            return False
        own = self._lists_in(entity.entity_id.partition(".")[2], entity.name, entity.device or "")
        anywhere = own | self._lists_in(entity.area or "")
        if "leak" in anywhere or "plumbing" in own:
            return True
        # The area does not speak against these: a rain sensor's controller may well hang in the cellar.
        if "other_use" in own or {"vessel", "level"} <= own:
            return False
        if "plumbing" in anywhere:
            return True
        return not ("plant" in own or ("outdoors" in anywhere and "indoors" not in anywhere))

    def _lists_in(self, *texts: str) -> set[str]:
        """The names of the lists that have a word in one of the texts."""
        plain = [self._patterns["misleading"].sub("|", _letters(text)) for text in texts]
        return {name for name, pattern in self._patterns.items() if any(map(pattern.search, plain))}


def _letters(text: str) -> str:
    """Lower-case words without accents or digits, as in an entity id."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W\d_]+", plain))
