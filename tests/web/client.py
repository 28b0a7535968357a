"""The requests that the page's scripts make. It needs no library, so an installed wheel's Python runs it."""

import json
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import parse_qs, urlencode, urlsplit


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def complaints(self):
        return " ".join(problem["message"] + problem["hint"] for problem in self.json["problems"])


class Client:
    def __init__(self, address):
        parts = urlsplit(address)
        self.port, self.token = parts.port, parse_qs(parts.query)["token"][0]
        self.cookie = {"Cookie": f"reportgen-{self.port}={self.token}"}

    def request(self, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            headers = self.cookie if headers is None else headers
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, route, **query):
        return self.request(f"/api/{route}?{urlencode(query)}")

    def post(self, route, body=None, **query):
        content = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        headers = self.cookie | {"Content-Type": "application/json"}
        return self.request(f"/api/{route}?{urlencode(query)}", content, headers)

    def change(self, spec, **change):
        return self.post(
            "spec", {"revision": self.get("spec", spec=spec).json["revision"], **change}, spec=spec
        )

    def set(self, spec, path, value):
        return self.change(spec, edits=[{"path": path, "value": value}])
