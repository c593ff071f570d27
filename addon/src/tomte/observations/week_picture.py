"""The week as a street at dusk: a house for each day, the taller and brighter the livelier it was."""

from datetime import date
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from tomte.home.observations.observation import Evidence
from tomte.home.observations.past import is_weekend

SIZE = (720, 360)  # phones crop a notification's picture to about two by one
OVERSAMPLING = 3
GROUND, LOWEST, TALLEST, ROOF = 300, 40, 200, 34
HOUSE_WIDTH, STOREY = 72, 36
SKY_TOP, SKY_LOW, GROUND_COLOUR = "#1d2747", "#56648f", "#161c33"
WALL, WEEKEND_WALL, ROOF_COLOUR, UNSEEN = "#2d3a63", "#4a3d69", "#e8ecf5", "#8792b5"
LAMP, HAT, DATE_COLOUR = "#ffd27a", "#d8443c", "#c9d0e6"


def draw(week: Evidence) -> bytes:
    """A PNG. A day that does not count is an outline, and the liveliest wears Tomte's hat."""
    size = (SIZE[0] * OVERSAMPLING, SIZE[1] * OVERSAMPLING)
    fade = Image.linear_gradient("L").resize(size)
    image = Image.composite(Image.new("RGB", size, SKY_LOW), Image.new("RGB", size, SKY_TOP), fade)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(26 * OVERSAMPLING)
    pen.rectangle(_scaled(0, GROUND, *SIZE), GROUND_COLOUR)
    most = max(filter(None, week.values), default=1)
    for place, value in enumerate(week.values):
        middle, day = SIZE[0] * (place + 0.75) / (len(week.values) + 0.5), week.first + place
        if value is None:
            pen.polygon(_outline(middle, GROUND - LOWEST), outline=UNSEEN, width=OVERSAMPLING)
        else:
            eaves = GROUND - max(LOWEST, TALLEST * value / most)
            _house(pen, middle, eaves, WEEKEND_WALL if is_weekend(day) else WALL, hat=value == most)
        number = str(date.fromordinal(day).day)
        pen.text((middle * OVERSAMPLING, (GROUND + 30) * OVERSAMPLING), number, DATE_COLOUR, font, "mm")
    png = BytesIO()
    image.reduce(OVERSAMPLING).save(png, "PNG")
    return png.getvalue()


def _house(pen: ImageDraw.ImageDraw, middle: float, eaves: float, wall: str, *, hat: bool) -> None:
    pen.polygon(_outline(middle, eaves), wall)
    left, right = middle - HOUSE_WIDTH / 2 - 5, middle + HOUSE_WIDTH / 2 + 5
    peak = eaves - ROOF * (2.3 if hat else 1)
    pen.polygon(_scaled(left, eaves, middle, peak, right, eaves), HAT if hat else ROOF_COLOUR)
    for storey in range(int((GROUND - eaves) // STOREY)):
        sill = GROUND - storey * STOREY - 10
        for side in (middle - 24, middle + 8):
            pen.rectangle(_scaled(side, sill - 18, side + 16, sill), LAMP)


def _outline(middle: float, eaves: float) -> list[float]:
    left, right = middle - HOUSE_WIDTH / 2, middle + HOUSE_WIDTH / 2
    return _scaled(left, GROUND, left, eaves, middle, eaves - ROOF + 4, right, eaves, right, GROUND)


def _scaled(*coordinates: float) -> list[float]:
    return [coordinate * OVERSAMPLING for coordinate in coordinates]
