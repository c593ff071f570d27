"""Run a command where only loopback exists: python -m script.devkit.isolated COMMAND...

That proves that it needs no network. Where the host allows no network namespace, it runs as it is.
"""

import fcntl
import os
import shutil
import socket
import struct
import subprocess
import sys

_INSIDE = "--inside"
_SET_INTERFACE_FLAGS = 0x8914
_UP_LOOPBACK_RUNNING = 0x49


def main(command: list[str]) -> None:
    if command[:1] == [_INSIDE]:
        with socket.socket() as handle:
            fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP_LOOPBACK_RUNNING))
        os.execvp(command[1], command[1:])
    enter = ["unshare", "--map-root-user", "--net", sys.executable, __file__, _INSIDE]
    if shutil.which("unshare") and not subprocess.run([*enter, "true"], capture_output=True).returncode:
        command = [*enter, *command]
    else:
        print("This host allows no network namespace, so the network stays within reach.", file=sys.stderr)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
