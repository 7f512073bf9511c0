"""What ends a command early."""

BAD_INPUT, BAD_USAGE, INTERRUPTED = 1, 2, 130


class Failure(Exception):
    """An error that ends a command with one message."""

    def __init__(self, message: str, status: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status
