"""Tell cheaply whether a scene has changed, whatever the noise and the light do."""

from io import BytesIO

import numpy as np
import numpy.typing as npt

Cells = npt.NDArray[np.float32]

CELLS_ACROSS = 96  # each is the mean of many pixels, which takes out most of the noise
FEWEST_CELLS = 8
FITTING_ROUNDS = 3
FITTED_SIDE = 3  # light is fitted to the means of such squares of cells, or their noise would bend the fit
MIN_LEVELS, MIN_SHARE = 2.0, 0.03  # a cell has changed by so many of 255, plus this of its brightness
# Against the noise, a change must be plain, or else go the same way in one colour all over the patch.
PLAIN_SIGMAS, FAINT_SIGMAS = 4.0, 1.5
MAX_SIGMA = 3.0  # levels; more than this is a new scene, and not noise
# Or it is mottled: the faces of an object in its background's colour differ a little, and both ways.
# Noise alone marks one cell in eight so, which is why that must fill the large square.
MOTTLED_SIGMAS = 2.0
SIGMAS_A_MEDIAN = 1.48
# An object fills so many cells of a square with this side. A clock's digits and a swaying edge are thinner.
SMALL, LARGE = (4, 13), (7, 26)
BLINDED_BELOW = 0.2  # of the contrast that the scene had


def cells(jpeg: bytes) -> Cells:
    """The picture scaled down to a grid, as rows, columns and colours."""
    from PIL import Image  # an idle daemon need not hold it

    with Image.open(BytesIO(jpeg)) as picture:
        scale = CELLS_ACROSS / max(picture.size)
        width, height = (max(FEWEST_CELLS, round(side * scale)) for side in picture.size)
        return np.asarray(picture.convert("RGB").resize((width, height), Image.Resampling.BOX), np.float32)


def has_changed(before: Cells | None, now: Cells) -> bool:
    """Whether there is a solid patch that no change of light explains."""
    if before is None or before.shape != now.shape or now.std() < BLINDED_BELOW * before.std():
        return True
    expected = np.dstack([_relit(before[..., colour], now[..., colour]) for colour in range(3)])
    error, least = now - expected, MIN_LEVELS + MIN_SHARE * expected
    sigma = SIGMAS_A_MEDIAN * np.median(np.abs(error), axis=(0, 1))
    noise = np.minimum(sigma, MAX_SIGMA)
    plain, mottled = (
        (np.abs(error) > np.maximum(limit, least)).any(axis=2, keepdims=True)
        for limit in (PLAIN_SIGMAS * noise, MOTTLED_SIGMAS * sigma)
    )
    faint = np.maximum(FAINT_SIGMAS * noise, least)
    return _is_solid(np.dstack([plain, error > faint, error < -faint]), SMALL, LARGE) or _is_solid(
        mottled, LARGE
    )


def _is_solid(marks: npt.NDArray[np.bool_], *squares: tuple[int, int]) -> bool:
    """Whether the marked cells of any one layer fill a square."""
    sums = np.pad(marks, ((1, 0), (1, 0), (0, 0))).cumsum(axis=0, dtype=np.int32).cumsum(axis=1)
    return any(
        (sums[n:, n:] - sums[:-n, n:] - sums[n:, :-n] + sums[:-n, :-n]).max() >= filled
        for n, filled in squares
    )


def _relit(before: Cells, now: Cells) -> Cells:
    """The earlier scene in the present light: an offset, a tone curve, and a gain that varies smoothly."""
    y, x = np.mgrid[-1 : 1 : before.shape[0] * 1j, -1 : 1 : before.shape[1] * 1j].reshape(2, -1)
    level = before.ravel() / 255
    terms = np.stack([x**0, level**2, *(level * gain for gain in (1, x, y, x * y, x * x, y * y))], axis=1)
    pooled = _pooled(np.dstack([terms.reshape(*before.shape, -1), now]))
    known, wanted = pooled[:, :-1], pooled[:, -1]
    weights = np.ones(len(wanted))
    for _ in range(FITTING_ROUNDS):  # what fits badly counts less each time, so an object is not fitted away
        weighted = known.T * weights
        light = np.linalg.solve(weighted @ known + 1e-6 * np.eye(len(weighted)), weighted @ wanted)
        error = np.abs(wanted - known @ light)
        weights = 1 / (1 + (error / (2 * np.median(error) + 0.5)) ** 4)
    relit: Cells = (terms @ light).reshape(before.shape).astype(np.float32)
    return relit


def _pooled(layers: npt.NDArray[np.float64]) -> npt.NDArray[np.float64]:
    """A row for each square of cells, with its mean in each layer."""
    rows, columns = (side // FITTED_SIDE for side in layers.shape[:2])
    whole = layers[: rows * FITTED_SIDE, : columns * FITTED_SIDE]
    means: npt.NDArray[np.float64] = whole.reshape(rows, FITTED_SIDE, columns, FITTED_SIDE, -1).mean(
        axis=(1, 3)
    )
    return means.reshape(rows * columns, -1)
