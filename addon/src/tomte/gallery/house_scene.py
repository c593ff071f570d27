"""What the house's day puts into a picture: the things that the journal tells of, and the real sky."""

from dataclasses import replace

from tomte.gallery.scene import MAX_MOTIFS, Motif, Scene, Sky, Symbol, Weather
from tomte.gallery.symbols import PictureHistory
from tomte.home.times import DAY
from tomte.night import Alarm, Blind, HouseDay, LeftOpen, Sort, Usage, is_surprise

NEW_MOON, LUNATION = 947182440, 29.530589 * DAY  # on 6 January 2000
SYMBOL_OF: dict[Sort, Symbol] = {
    "door": "door",
    "fridge": "fridge",
    "cupboard": "apple",
    "hatch": "key",
    "window": "window",
    "light": "lamp",
    "media": "fiddle",
    "stove": "cake",
    "bell": "bell",
    "gadget": "teapot",
    "laundry": "sock",
    "dishes": "plate",
}
_WEATHER_OF: dict[str, Weather] = {
    "thunder": "thunder",
    "snow": "snow",
    "rain": "rain",
    "sleet": "rain",
    "fog": "fog",
    "wind": "wind",
}


def of_the_day(scene: Scene, house: HouseDay, past: PictureHistory) -> Scene:
    """A surprise of the day is the great figure, or else something that was told, or else a thing in use.

    What stands for nothing gives way, and no figure is the great one on two nights running.
    """
    surprises = [*filter(None, map(_symbol, filter(is_surprise, house.facts)))]
    things = [*filter(None, map(_symbol, house.facts))]
    if things:
        told = [motif for motif in scene.motifs[:1] if motif.source]
        motifs = {motif.symbol: motif for motif in (*map(Motif, surprises), *told, *map(Motif, things))}
        last = [symbol for before in past.recent[-1:] for symbol in before.symbols[:1]]
        in_order = sorted(motifs.values(), key=lambda motif: motif.symbol in last)
        scene = replace(scene, motifs=tuple(in_order[:MAX_MOTIFS]), subject="memories")
    if any(isinstance(fact, Alarm) for fact in house.facts):
        scene = replace(scene, mood="uneasy")
    return scene


def under_its_sky(scene: Scene, house: HouseDay) -> Scene:
    """Where the weather is known, the picture has it, and the moon in its true phase."""
    if house.weather is None:
        return scene
    skies = (house.weather.afternoon, house.weather.morning)
    weather: Weather = next((_WEATHER_OF[sky] for sky in skies if sky in _WEATHER_OF), "dry")
    is_overcast = weather not in ("dry", "wind") or house.weather.afternoon == "cloud"
    sky = "clouds" if is_overcast else _night_sky(house.until)
    return replace(scene, sky=sky, weather=weather, snow_lies=house.snow_lies)


def _night_sky(time: float) -> Sky:
    from_full = abs((time - NEW_MOON) / LUNATION % 1 - 0.5)
    return "moon" if from_full < 0.22 else "crescent" if from_full < 0.42 else "stars"


def _symbol(fact: object) -> Symbol | None:
    match fact:
        case Usage(thing) | LeftOpen(thing):
            return SYMBOL_OF[thing.sort]
        case Blind():
            return "clock"
    return None
