"""What each person allows their private matter to be used for. Nobody can agree for another."""

from collections.abc import Collection

from tomte.errors import NotAllowedError, TomteError
from tomte.mind.noticing.discretion import shares_routines
from tomte.mind.people import caller
from tomte.mind.state import Mind, Person
from tomte.protocol import Consent, ProviderInfo, SetConsent


def give(mind: Mind, request: SetConsent, provider: ProviderInfo | None) -> Consent:
    """Agreeing to a provider is agreeing to that one alone."""
    person = caller(mind, request.user_id)
    if person is None:
        raise NotAllowedError("consent_login")
    if (request.provider or request.training or request.routines) and not _may_agree(person):
        raise NotAllowedError("consent_role")
    if request.provider and provider is None:
        raise TomteError("no_provider")
    if request.provider is not None:
        person.trusted_provider = provider.id if provider and request.provider else None
    if request.training is not None:
        person.allows_training = request.training
    if request.routines is not None:
        person.shares_routines = request.routines
    return {
        "provider": provider is not None and person.id in trusting(mind, provider),
        "provider_name": provider.name if provider else None,
        "training": person.id in teaching(mind),
        "routines": shares_routines(person),
    }


def trusting(mind: Mind, provider: ProviderInfo) -> frozenset[str]:
    """Those whose private matter this provider may see."""
    return frozenset(
        p.id for p in mind.people.values() if p.trusted_provider == provider.id and _may_agree(p)
    )


def all_trust(mind: Mind, provider: ProviderInfo, owners: Collection[str]) -> bool:
    """Matter with no named owners may be anybody's, so it takes the consent of everyone whom Tomte knows."""
    owners = owners or mind.people.keys()
    return bool(owners) and trusting(mind, provider).issuperset(owners)


def teaching(mind: Mind) -> frozenset[str]:
    """Those whose private matter a model may be trained on."""
    return frozenset(p.id for p in mind.people.values() if p.allows_training and _may_agree(p))


def _may_agree(person: Person) -> bool:
    """Someone who has moved out could no longer take it back."""
    return person.address is not None and person.role != "child"
