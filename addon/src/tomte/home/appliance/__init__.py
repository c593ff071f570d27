"""Washers, dryers and dishwashers: their programmes, learned from the power that they draw."""

from tomte.home.appliance.door import LEFT_AFTER
from tomte.home.appliance.machine import WORKING_WATTS, Appliance, Phase, Verdict
from tomte.home.appliance.parts import Part, parts_of, sort_of
from tomte.home.appliance.remaining import LEAST_PROGRAMMES
from tomte.home.appliance.run import Sort

__all__ = [
    "LEAST_PROGRAMMES",
    "LEFT_AFTER",
    "WORKING_WATTS",
    "Appliance",
    "Part",
    "Phase",
    "Sort",
    "Verdict",
    "parts_of",
    "sort_of",
]
