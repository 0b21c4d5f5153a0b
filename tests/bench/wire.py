"""Bare gRPC and HTTP clients. They cost little, so the cores go to the server being measured."""

import asyncio
import struct

import httptools

_DATA, _HEADERS, _RESET, _SETTINGS, _PING, _WINDOW_UPDATE = 0, 1, 3, 4, 6, 8
_END_STREAM = _ACK = 1
_END_HEADERS = 4
_WIDEST = 2**31 - 1


class CallFailed(Exception):
    pass


def _frame(kind, flags, stream, payload):
    return struct.pack(">IBI", len(payload) << 8 | kind, flags, stream) + payload


class GrpcConnection(asyncio.Protocol):
    """Unary calls of one method, each under 16 KiB. A failed call is one with no message."""

    def __init__(self, path):
        fields = {":authority": "localhost", ":path": path, "content-type": "application/grpc"}
        literals = b"".join(
            b"\x40" + bytes([len(name)]) + name.encode() + bytes([len(value)]) + value.encode()
            for name, value in {**fields, "te": "trailers"}.items()
        )
        # POST and http are in HPACK's static table; the rest enter its dynamic one when first sent.
        self._headers = b"\x83\x86" + literals
        self._stream = -1
        self._calls = {}
        self._received = b""
        self._unsent = []
        self._send_window = 65535
        self._blocked = []

    def connection_made(self, transport):
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        transport.write(
            b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
            + _frame(_SETTINGS, 0, 0, struct.pack(">HI", 4, _WIDEST))
            + _frame(_WINDOW_UPDATE, 0, 0, struct.pack(">I", _WIDEST - 65535))
        )

    async def call(self, request):
        message = struct.pack(">BI", 0, len(request)) + request
        while self._send_window < len(message):
            self._blocked.append(widened := self._loop.create_future())
            await widened
        self._send_window -= len(message)
        self._stream += 2
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(
            _frame(_HEADERS, _END_HEADERS, self._stream, self._headers)
            + _frame(_DATA, _END_STREAM, self._stream, message)
        )
        self._headers = b"\x83\x86\xc1\xc0\xbf\xbe"
        answer = self._loop.create_future()
        self._calls[self._stream] = (answer, [])
        return await answer

    def close(self):
        self._transport.close()

    def connection_lost(self, error):
        for answer, _ in self._calls.values():
            if not answer.done():
                answer.set_exception(CallFailed("the connection was closed"))

    def _flush(self):
        self._transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def data_received(self, data):
        data, start = self._received + data, 0
        while len(data) - start >= 9:
            head, flags, stream = struct.unpack_from(">IBI", data, start)
            end = start + 9 + (head >> 8)
            if end > len(data):
                break
            self._on_frame(head & 255, flags, stream, data[start + 9 : end])
            start = end
        self._received = data[start:]

    def _on_frame(self, kind, flags, stream, payload):
        if kind == _DATA:
            self._calls[stream][1].append(payload)
        elif (kind == _HEADERS and flags & _END_STREAM) or kind == _RESET:
            answer, chunks = self._calls.pop(stream, (None, None))
            if chunks:
                answer.set_result(b"".join(chunks)[5:])
            elif answer:
                answer.set_exception(CallFailed(payload))
        elif kind == _WINDOW_UPDATE and not stream:
            self._send_window += int.from_bytes(payload)
            while self._blocked:
                self._blocked.pop().set_result(None)
        elif kind in (_SETTINGS, _PING) and not flags & _ACK:
            self._transport.write(_frame(kind, _ACK, 0, payload if kind == _PING else b""))


class HttpConnection(asyncio.Protocol):
    """One call at a time."""

    def connection_made(self, transport):
        self._transport = transport
        self._parser = httptools.HttpResponseParser(self)
        self._answer = None

    def post(self, path, body):
        self._body = []
        self._answer = asyncio.get_running_loop().create_future()
        self._transport.write(
            b"POST %s HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n"
            b"content-length: %d\r\n\r\n%s" % (path.encode(), len(body), body)
        )
        return self._answer

    def close(self):
        self._transport.close()

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(CallFailed("the connection was closed"))

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_body(self, chunk):
        self._body.append(chunk)

    def on_message_complete(self):
        body = b"".join(self._body)
        if self._parser.get_status_code() == 200:
            self._answer.set_result(body)
        else:
            self._answer.set_exception(CallFailed(body))


async def connect(port, protocol):
    loop = asyncio.get_running_loop()
    return (await loop.create_connection(lambda: protocol, "127.0.0.1", port))[1]
