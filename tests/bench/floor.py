"""The transport's floor: a grpc.aio handler that does nothing."""

import sys

import grpc
import uvloop


async def _nothing(request, context):
    return b""


async def _serve(port):
    server = grpc.aio.server()
    handlers = {"Nothing": grpc.unary_unary_rpc_method_handler(_nothing)}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("floor.Floor", handlers)])
    server.add_insecure_port(f"127.0.0.1:{port}")
    await server.start()
    await server.wait_for_termination()


if __name__ == "__main__":
    uvloop.run(_serve(int(sys.argv[1])))
