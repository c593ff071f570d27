"""Run Home Assistant, with its usual arguments, and without the mDNS socket that no setting closes."""

import sys
from unittest.mock import patch

from homeassistant.__main__ import main

if __name__ == "__main__":
    # The shared HTTP client opens it on every interface, to resolve .local names.
    no_sockets = {"interfaces": [], "unicast": True}
    with patch("homeassistant.components.zeroconf._async_get_zc_args", return_value=no_sockets):
        sys.exit(main())
