"""The API's methods without their handlers, for tests that need no server."""

import re

from google.protobuf.message_factory import GetMessageClass

from generated import POOL
from memorybank_server.access.caller import Role
from memorybank_server.rpc.methods import SERVICES, Method

METHODS = [
    Method(method, GetMessageClass(method.input_type), None, Role.VIEWER, None)
    for service in SERVICES
    for method in POOL.FindServiceByName(service).methods
]


def example_path(template):
    return re.sub(r"\{[\w.]+=|\}", "", template).replace("*", "1")
