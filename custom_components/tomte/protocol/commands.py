"""The kinds of `Step`: Assist's intents, and three of Tomte's own for what those cannot say."""

TURN_ON = "HassTurnOn"  # to Assist, a lock that is on is locked and a cover that is on is open
TURN_OFF = "HassTurnOff"
LIGHT_SET = "HassLightSet"  # `brightness`, `color`, or `temperature` in kelvins
FAN_SET_SPEED = "HassFanSetSpeed"  # `percentage`
SET_POSITION = "HassSetPosition"  # `position`
STOP_MOVING = "HassStopMoving"
SET_TEMPERATURE = "HassClimateSetTemperature"  # `temperature`, and its `scale` if one was said
SET_HUMIDITY = "HassHumidifierSetpoint"  # `humidity`
MEDIA_PAUSE = "HassMediaPause"
MEDIA_RESUME = "HassMediaUnpause"
MEDIA_NEXT = "HassMediaNext"
MEDIA_PREVIOUS = "HassMediaPrevious"
MEDIA_MUTE = "HassMediaPlayerMute"
MEDIA_UNMUTE = "HassMediaPlayerUnmute"
SET_VOLUME = "HassSetVolume"  # `volume_level`, in percent
STEP_VOLUME = "HassSetVolumeRelative"  # `volume_step`: "up", "down" or a signed percentage
VACUUM_START = "HassVacuumStart"
VACUUM_DOCK = "HassVacuumReturnToBase"
VACUUM_ROOMS = "HassVacuumCleanArea"  # `rooms`, by name
MOWER_START = "HassLawnMowerStartMowing"
MOWER_DOCK = "HassLawnMowerDock"

# `by` is added to the entity's `aspect` as it stands when the step is taken:
# its brightness, white, speed, position, volume, temperature or humidity.
ADJUST = "TomteAdjust"
PAUSE_ROBOT = "TomtePauseRobot"
SET_MODE = "TomteSetMode"  # a thermostat's `hvac_mode`
