"""`mlbook serve`: saved pipelines behind HTTP, until Ctrl-C."""

from argparse import Namespace
from contextlib import suppress
from urllib.parse import quote

from mlbook.apps.console import note
from mlbook.apps.server.service import Service
from mlbook.apps.server.threads import Server
from mlbook.apps.server.web import Application


def main(args: Namespace) -> None:
    service = Service(args.models)
    for problem in service.failures.values():
        note(problem)
    with Server(Application(service), args.host, args.port) as server:
        address = f"http://{args.host}:{server.server_port}"
        routes = [f"POST {address}/{quote(name)}" for name in service.models]
        print(f"GET  {address}/health", *routes, "Ctrl-C stops the server.", sep="\n", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
