"""Reads and stores the state of an athlete's connections."""

from typing import Any

from coach.athlete.context import Context
from coach.records.connections import Connection, Connections, Service
from coach.records.services import NotConnectedError
from coach.store.documents import CONNECTIONS


def connected(context: Context) -> dict[Service, Connection]:
    return context.files.read_or_new(CONNECTIONS).services


def connection_to(context: Context, service: Service) -> Connection:
    if service not in connected(context):
        raise NotConnectedError(service)
    return connected(context)[service]


def change_connection(context: Context, service: Service, **changes: Any) -> None:
    store_connection(context, service, connection_to(context, service).replace(**changes))


def store_connection(context: Context, service: Service, connection: Connection) -> None:
    context.files.write(CONNECTIONS, Connections(services=connected(context) | {service: connection}))
