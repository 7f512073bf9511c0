"""The pictures' files."""

from io import BytesIO
from pathlib import Path

from PIL import Image

_JPEG_QUALITY = 88


def save_if_changed(image: Image.Image, path: Path) -> bool:
    """Pixels are compared, not bytes, so that another compressor makes no work for Git."""
    encoded = BytesIO()
    if path.suffix == ".jpg":
        image.save(encoded, "JPEG", quality=_JPEG_QUALITY, optimize=True)
    else:
        image.save(encoded, "PNG", optimize=True)
    if path.exists() and _pixels(path) == _pixels(encoded):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())
    return True


def _pixels(file: Path | BytesIO) -> tuple[tuple[int, int], bytes]:
    with Image.open(file) as image:
        return image.size, image.tobytes()
