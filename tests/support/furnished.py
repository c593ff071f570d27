"""A home with one or more of each kind of device, and a short way to write the steps taken in it."""

from tomte.protocol import Exposed

GROUND, UPPER = ("Ground floor",), ("First floor",)
LEVELS = {GROUND: 0, UPPER: 1, (): None}
PLAIN_BULB, WHITE_BULB = ("brightness", "colour", "white"), ("colour", "white")
ROOMS = ("Kitchen", "Living room", "Hall", "Bedroom", "Guest bedroom", "Dining room", "Спальня")


def device(entity_id, name, room=None, floor=(), device_class=None, **more):
    places = (room, *floor) if room else ()
    return Exposed(entity_id, name, (), places, device_class, LEVELS[floor], **more)


HOME = (
    device("light.ceiling", "Kitchen ceiling", "Kitchen", GROUND, lacks=WHITE_BULB),
    device("light.counter", "Counter strip", "Kitchen", GROUND),
    device("light.sofa", "Sofa lamp", "Living room", GROUND),
    device("light.play", "Play corner", "Living room", GROUND),
    device("light.hall", "Hall light", "Hall", GROUND, lacks=PLAIN_BULB),
    device("light.bed", "Bedside lamp", "Bedroom", UPPER),
    device("light.guest", "Guest bedroom light", "Guest bedroom", UPPER),
    device("light.kids_1", "Kids room 1 light", "Kids room 1", UPPER),
    device("light.kids_2", "Kids room 2 light", "Kids room 2", UPPER),
    device("light.porch", "Porch light", "Porch"),
    device("light.yard", "Floodlight", "Backyard"),
    device("light.torsher", "Торшер", "Кабинет"),
    device("switch.coffee", "Coffee machine", "Kitchen", GROUND),
    device("switch.oven_lock", "Oven child lock", "Kitchen", GROUND),
    device("switch.freezer", "Freezer plug", "Garage"),
    device("fan.bedroom", "Ceiling fan", "Bedroom", UPPER),
    device("fan.bath", "Extractor", "Bathroom", UPPER, lacks=("speed",)),
    device("cover.garage", "Big shutter", "Garage", device_class="garage", lacks=("position",)),
    device("cover.left", "Left curtain", "Living room", GROUND, "curtain"),
    device("cover.right", "Right curtain", "Living room", GROUND, "curtain"),
    device("cover.bed", "Bedroom blind", "Bedroom", UPPER, "blind"),
    device("valve.mains", "Main valve", "Cellar", device_class="water"),
    device("valve.lawn", "Lawn zone", "Backyard"),
    device("lock.front", "Front door", "Hall", GROUND),
    device("lock.back", "Back door lock", "Kitchen", GROUND),
    device("climate.house", "Thermostat", "Hall", GROUND, lacks=("cool",)),
    device("vacuum.dusty", "Dusty", "Hall", GROUND, rooms=ROOMS),
    device("lawn_mower.moe", "Moe", "Backyard"),
    device("media_player.tv", "Samsung", "Living room", GROUND, "tv"),
    device("media_player.kitchen", "Kitchen speaker", "Kitchen", GROUND, "speaker"),
    device("media_player.bed", "Nest Mini", "Bedroom", UPPER, "speaker"),
    device("scene.cosy", "Cosy evening"),
)


def brief(steps):
    """For example "LightSet light.sofa 40"."""
    return ", ".join(
        " ".join(
            [
                step.intent_type.removeprefix("Hass").removeprefix("Tomte"),
                step.entity_id,
                *(f"{value:g}" if isinstance(value, float) else str(value) for value in step.values.values()),
            ]
        )
        for step in steps
    )
