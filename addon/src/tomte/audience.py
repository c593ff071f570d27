"""Audiences: who may see a memory or a message."""

# The people to whom something is private. None is the whole household; an empty tuple is nobody.
Audience = tuple[str, ...] | None
# Who is asking. None is a shared speaker or an automation, which hears household matter only.
Viewer = str | None

NOBODY: Audience = ()


def audience_of(person: Viewer, *, shared: bool) -> Audience:
    """What is said from a personal login is private to that person, unless they share it."""
    return None if shared or person is None else (person,)


def may_see(viewer: Viewer, audience: Audience) -> bool:
    return audience is None or viewer in audience


def covers(wider: Audience, narrower: Audience) -> bool:
    """Whether everyone in the second audience is in the first."""
    return wider is None or (narrower is not None and set(narrower) <= set(wider))


def intersection(*audiences: Audience) -> Audience:
    """The audience of something derived from things with these audiences."""
    private = [set(audience) for audience in audiences if audience is not None]
    return tuple(sorted(set.intersection(*private))) if private else None
