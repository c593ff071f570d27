"""The sound of a wake-up alarm, which satellites fetch from Home Assistant."""

import math
import wave
from array import array
from functools import cache
from io import BytesIO

from aiohttp import web
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ..const import DOMAIN

ALARM_SOUND_PATH = f"/api/{DOMAIN}/alarm.wav"
SAMPLE_HERTZ = 16_000
PITCHES_HERTZ = (520, 780, 1040, 780)  # with their overtones, low pitches wake sleepers best
BEEP_SECONDS = 0.15
GAP_SECONDS = 0.05
FADE_SECONDS = 0.005  # without it, each beep clicks
PAUSE_SECONDS = 0.45
BURSTS = 4
PEAK = 30_000


class AlarmSoundView(HomeAssistantView):
    """Open to all, as Home Assistant's own chime is: a satellite has no login."""

    url = ALARM_SOUND_PATH
    name = f"api:{DOMAIN}:alarm_sound"
    requires_auth = False

    async def get(self, request: web.Request) -> web.Response:
        sound = await request.app[KEY_HASS].async_add_executor_job(_wav)
        return web.Response(body=sound, content_type="audio/wav")


@cache
def _wav() -> bytes:
    burst = b"".join(_beep(pitch) + _silence(GAP_SECONDS) for pitch in PITCHES_HERTZ)
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(2)
        sound.setframerate(SAMPLE_HERTZ)
        sound.writeframes((burst + _silence(PAUSE_SECONDS)) * BURSTS)
    return file.getvalue()


def _beep(hertz: float) -> bytes:
    """A square wave's first three partials, which stay below 1."""

    def sample(at: float) -> int:
        tone = sum(math.sin(math.tau * hertz * partial * at) / partial for partial in (1, 3, 5))
        return round(PEAK * tone * min(1, at / FADE_SECONDS, (BEEP_SECONDS - at) / FADE_SECONDS))

    return array("h", (sample(n / SAMPLE_HERTZ) for n in range(round(BEEP_SECONDS * SAMPLE_HERTZ)))).tobytes()


def _silence(seconds: float) -> bytes:
    return bytes(2 * round(seconds * SAMPLE_HERTZ))
