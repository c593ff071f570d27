"""Orders to s6, which runs the image's services."""

import os
from enum import Enum

from tomte.appliance.layout import Layout


class Order(Enum):
    """What `s6-svc` writes for its options of the same letters."""

    KILL = b"k"
    TERMINATE = b"t"
    RUN_ONCE = b"o"


def give_order(layout: Layout, service: str, order: Order) -> None:
    """Raises `OSError` at once if nothing supervises the service."""
    with os.fdopen(os.open(layout.control(service), os.O_WRONLY | os.O_NONBLOCK), "wb") as pipe:
        pipe.write(order.value)
