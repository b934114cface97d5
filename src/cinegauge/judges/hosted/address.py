"""Where a judge's server is, apart from the secrets that its URL may hold."""

from urllib.parse import parse_qsl, unquote, urlsplit

from cinegauge.errors import InputError


def server_of(url: str, origin: str) -> str:
    """The URL without credentials or query. An error names `origin`, and does not quote the URL."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
    except ValueError:
        raise InputError(f"{origin} must be a URL such as http://localhost:8000/v1.") from None
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}{parts.path.rstrip('/')}"


def secrets_in(url: str) -> list[str]:
    """The password and the query's values, both as written and decoded."""
    parts = urlsplit(url)
    written = [pair.partition("=")[2] for pair in parts.query.split("&")]
    written.append(parts.password or parts.username or "")
    return [*written, *map(unquote, written), *dict(parse_qsl(parts.query)).values()]
