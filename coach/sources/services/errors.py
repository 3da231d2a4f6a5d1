"""How a service can fail. No message quotes a request or a reply, since either may hold a key."""

from coach.records.services import ServiceError


class ServiceDownError(ServiceError):
    """No answer, a fault on the service's side, or a reply that makes no sense."""


class UnreadableReplyError(ServiceDownError):
    def __init__(self, service_name: str) -> None:
        super().__init__(f"{service_name} sent a reply that I cannot read.")


class NotFoundError(ServiceError):
    """The service does not have what was asked for."""


class RejectedError(ServiceError):
    """The service will not serve this one request, and asking again will not help."""


class AppRefusedError(ServiceError):
    """Whoever runs the bot has to fix its application at the service."""

    kind = "app"
