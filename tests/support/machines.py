"""Generated power curves, as phases of watts and minutes. What follows the last phase is the test's own."""

WASH = [(80, 5), (2000, 15), (150, 25), (4, 2), (150, 13), (450, 10)]  # 70 minutes
QUICK_WASH = [(80, 2), (2000, 5), (150, 15), (450, 8)]  # 30
DRY = [(2100, 60), (150, 5)]  # 65
DISHES = [(70, 10), (2000, 15), (70, 40), (2000, 15)]  # 80, up to its drying
QUICK_DISHES = [(2000, 12), (70, 8), (2000, 10)]  # 30


def drying(minutes, standby=0):
    return [(standby, minutes), (40, 0.5)]


def tumbling(minutes, every=2, between=3):
    return [(between, every - 0.25), (150, 0.25)] * int(minutes / every)
