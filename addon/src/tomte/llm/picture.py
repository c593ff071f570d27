"""Make any picture safe to keep and to show to a model: WebP or HTML would crash Ollama's runner."""

import warnings
from io import BytesIO

from tomte.errors import TomteError
from tomte.protocol import MAX_PICTURE_BYTES

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_PIXELS = 36_000_000  # an 8K frame
MAX_UNSCALED_PIXELS = 13_000_000  # only a JPEG can be decoded at a fraction of its size
MAX_SIDE = 1024
QUALITY = 85


class PictureError(TomteError):
    """The bytes are no picture, or break a limit."""


def bounded(data: bytes, longest_side: int = MAX_SIDE) -> bytes:
    """An upright JPEG with no metadata. This takes a while, so it belongs on a worker thread."""
    from PIL import Image, ImageOps, UnidentifiedImageError  # an idle daemon need not hold it

    warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # the limits below are tighter
    if not data:
        raise PictureError("picture_empty")
    if len(data) > MAX_PICTURE_BYTES:
        raise PictureError("picture_bytes", most=MAX_PICTURE_BYTES // 2**20)
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as source:
            most = MAX_PIXELS if source.format in ("JPEG", "MPO") else MAX_UNSCALED_PIXELS
            if source.width * source.height > most:
                raise PictureError("picture_pixels", most=most // 10**6)
            source.draft("RGB", (longest_side, longest_side * source.height // source.width or 1))
            picture = ImageOps.exif_transpose(source).convert("RGB")
    except UnidentifiedImageError:
        raise PictureError("picture_format") from None
    except Image.DecompressionBombError:
        raise PictureError("picture_pixels", most=MAX_PIXELS // 10**6) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PictureError("picture_damaged") from None
    picture.thumbnail((longest_side, longest_side))
    picture.info.clear()
    picture.save(jpeg := BytesIO(), "JPEG", quality=QUALITY)
    return jpeg.getvalue()
