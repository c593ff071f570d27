"""The daemon's own TLS certificate, which is kept in the data folder."""

import hashlib
import json
import ssl
import subprocess
import sys
from contextlib import suppress

from tomte.errors import StorageError
from tomte.protocol.tls import voucher
from tomte.storage.data_folder import DataFolder

# -P keeps a folder named `tomte` in the working directory from being taken for the package.
MAKER = (sys.executable, "-P", "-m", "tomte.server.certificate_maker")


def server_context(folder: DataFolder) -> tuple[ssl.SSLContext, str]:
    """The context and its voucher. A certificate that is missing or garbled is made again.

    So is one from before the token changed: whoever took the old token may have taken the key with it.
    """
    with suppress(OSError, ValueError):
        if (kept := _voucher(folder)) == folder.voucher():
            return _context(folder), kept
    try:
        folder.keep_certificate(*json.loads(subprocess.run(MAKER, capture_output=True, check=True).stdout))
        folder.keep_voucher(made := _voucher(folder))
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise StorageError.plain(f"cannot make a certificate: {cause or error}") from error
    except OSError as error:
        raise StorageError.plain(f"cannot write {folder.certificate}: {error.strerror}") from error
    return _context(folder), made


def _voucher(folder: DataFolder) -> str:
    certificate = ssl.PEM_cert_to_DER_cert(folder.certificate.read_text("ascii"))
    return voucher(folder.token(), hashlib.sha256(certificate).digest())


def _context(folder: DataFolder) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder.certificate, folder.certificate_key)
    return context
