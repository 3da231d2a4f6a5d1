"""A SOCKS5 proxy on loopback. It notes each address that it is asked for, and relays only to one fake."""

import asyncio
import socket
from urllib.parse import urlsplit


class FakeSocksProxy:
    def __init__(self, target_url):
        self._target = urlsplit(target_url)
        self.asked_for = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"socks5://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _serve(self, reader, writer):
        _, methods = await reader.readexactly(2)
        await reader.readexactly(methods)
        writer.write(b"\x05\x00")
        request = await reader.readexactly(10)
        self.asked_for.append(f"{socket.inet_ntoa(request[4:8])}:{int.from_bytes(request[8:])}")
        far_reader, far_writer = await asyncio.open_connection(self._target.hostname, self._target.port)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await asyncio.gather(_relay(reader, far_writer), _relay(far_reader, writer))


async def _relay(reader, writer):
    while chunk := await reader.read(65536):
        writer.write(chunk)
    writer.close()
