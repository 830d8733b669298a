"""A real nginx on loopback, with the server block that the manual gives and a certificate that is made on the spot."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.jobs.office import until

MANUAL = Path(__file__).parents[1] / "docs" / "team.md"
HOST = "review.test"
# Where nginx listens and its clients come from. It must not be 127.0.0.1, from which nginx itself reaches the app.
ADDRESS = "::1" if sys.platform == "darwin" else "127.0.0.2"
_FAMILY = socket.AF_INET6 if ":" in ADDRESS else socket.AF_INET

# One process, which stays the user that started it, and nothing outside its own folder.
_AROUND = """\
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include server.conf;
}
"""


def free_port():
    with socket.create_server((ADDRESS, 0), family=_FAMILY) as probe:
        return probe.getsockname()[1]


def authority(port):
    return f"[{ADDRESS}]:{port}" if ":" in ADDRESS else f"{ADDRESS}:{port}"


@contextmanager
def nginx(folder, port, app_port):
    """Runs nginx at `port` in front of the app. Yields a TLS context that trusts its certificate alone."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "nginx is not installed. `make test` installs it."
    [block] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    ours = {"listen 443": f"listen {authority(port)}", ":8765": f":{app_port}", "/etc/ssl": str(folder)}
    for printed, local in (ours | {"review.example.org": HOST}).items():
        assert printed in block
        block = block.replace(printed, local)
    (folder / "server.conf").write_text(block)
    (folder / "nginx.conf").write_text(_AROUND)
    _make_certificate(folder / "review.pem", folder / "review.key")
    with subprocess.Popen([program, "-p", f"{folder}/", "-c", folder / "nginx.conf"]) as process:
        try:
            until(lambda: process.poll() is not None or (folder / "nginx.pid").exists())
            assert process.poll() is None, "nginx did not start."
            yield ssl.create_default_context(cafile=folder / "review.pem")
        finally:
            process.kill()


def _make_certificate(certificate, key_file):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, HOST)])
    names = x509.SubjectAlternativeName([x509.DNSName(HOST), x509.IPAddress(ip_address(ADDRESS))])
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(hours=1), now + timedelta(days=1))
    pem = serialization.Encoding.PEM
    certificate.write_bytes(made.add_extension(names, critical=False).sign(key, hashes.SHA256()).public_bytes(pem))
    key_file.write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
