"""Which nodes leave the working set. Nothing is deleted, and using a faded node brings it back."""

from dataclasses import replace

from tomte.memory import HUB_WEIGHT, Node, heat_at
from tomte.night.rules import Rules
from tomte.night.state import Edit

WORKING_NODES = 1000  # for each audience, beside what was saved on purpose
PASSED_HEAT = 0.5  # a month without use, after which an event has had its day


def may_fade(node: Node) -> bool:
    return node.is_working and not node.is_kept


def is_cold(node: Node, now: float, rules: Rules) -> bool:
    floor = PASSED_HEAT if node.kind == "event" else rules.fade_heat
    return _is_light(node, now) and heat_at(node, now) < floor


def faded(node: Node) -> Edit:
    return Edit("faded", replace(node, faded=True), node)


def _is_light(node: Node, now: float) -> bool:
    is_ahead = max(node.since, node.until or 0) > now
    return node.weight < HUB_WEIGHT and not is_ahead
