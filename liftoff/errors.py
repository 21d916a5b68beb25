"""The error that commands report in words, without a traceback."""


class UserError(Exception):
    """Something the user can put right. The message names the cause and, where there is one, the cure."""


def explain(error: BaseException) -> str:
    """An exception and its causes in words. MPF wraps the one that matters in several of its own."""
    causes: list[str] = []
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, UserError):
            return str(cause)
        text = str(cause).partition(" Error Code: ")[0].removesuffix(" See error above")
        if type(cause).__name__ != "EventHandlerException" and not any(text in earlier for earlier in causes):
            from_mpf = type(cause).__module__.startswith("mpf")
            speaks_for_itself = from_mpf or isinstance(cause, AssertionError | SystemExit | ValueError)
            causes.append(text if speaks_for_itself and text else f"{type(cause).__name__}: {text}")
        cause = cause.__cause__
    return "\n  ".join(causes)


def mistake_in(mode: str, message: str) -> UserError:
    return UserError(f"modes/{mode}/config/{mode}.yaml: {message}")
