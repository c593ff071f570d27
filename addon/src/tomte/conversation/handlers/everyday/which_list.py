"""Which to-do lists a request means. Tomte's own open loops are never among those that are exposed."""

from collections.abc import Sequence

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import AddItems, ListKind, ListRequest
from tomte.conversation.grammar.items import is_task, kind_of_list
from tomte.conversation.handlers.everyday.choosing import callers_own, exposed, named
from tomte.language import mentions, say, spoken_language
from tomte.protocol import Exposed


def lists_meant(x: Exchange, request: ListRequest) -> list[Exposed]:
    """All that fit equally well. None, if the words name a list that there is not."""
    lists, which = exposed(x, "todo"), request.which
    if by_name := named(which.name or which.hint, lists):
        return callers_own(x, by_name) or by_name
    if which.kind:
        fitting = _of_kind(x, lists, which.kind)
        if request.items and not (which.name or isinstance(request, AddItems)):
            return fitting + _of_kind(x, lists, None)  # "do we need milk?", whichever shop it is from
        if not fitting and request.sureness != "possible" and (which.name or not request.items):
            fitting = _of_kind(x, lists, None)  # a list may be named for a shop, or for its keeper
        return _last_spoken_of(x, fitting) or callers_own(x, fitting) or fitting
    if which.name:
        return []
    if not isinstance(request, AddItems):
        return lists if request.items else _last_spoken_of(x, lists) or callers_own(x, lists) or lists
    are_tasks = any(is_task(item, x.context) for item in request.items)
    suited = [one for one in lists if _kind(x, one) != ("shopping" if are_tasks else "tasks")] or lists
    return (
        _last_spoken_of(x, suited)
        or callers_own(x, suited)
        or _of_kind(x, suited, "tasks" if are_tasks else "shopping")
        or suited
    )


def title(x: Exchange, entity: Exposed, form: str = "on") -> str:
    """The list's name in a sentence: "on the shopping list", "from the Costco list"."""
    key = "as_named" if mentions(entity.name, "a_list") else "with_noun"
    return say(x.language, f"lists.{form}_{key}", name=entity.name)


def _of_kind(x: Exchange, lists: Sequence[Exposed], kind: ListKind | None) -> list[Exposed]:
    return [one for one in lists if _kind(x, one) == kind]


def _kind(x: Exchange, entity: Exposed) -> ListKind | None:
    """A list's name may be in another language than the request."""
    names = (entity.name, *entity.aliases)
    kinds = (kind_of_list(name, spoken_language(name, x.language)) for name in names)
    return next(filter(None, kinds), None)


def _last_spoken_of(x: Exchange, lists: Sequence[Exposed]) -> list[Exposed]:
    last = x.last_errand
    return named(last.which.name, lists) if isinstance(last, ListRequest) and last.which.name else []
