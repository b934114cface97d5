"""What is known of each service without its SDK."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Service:
    name: str
    """Of the back end in a judge's spec, and of the extra that installs its SDK."""
    sdk: str
    default_url: str
    url_variable: str
    key_variables: tuple[str, ...]
    takes_video: bool
    """With its sound. Otherwise the film is sent as stills."""
    picture_tokens: int


GEMINI = Service(
    name="gemini",
    sdk="google.genai",
    default_url="https://generativelanguage.googleapis.com",
    url_variable="GOOGLE_GEMINI_BASE_URL",
    key_variables=("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    takes_video=True,
    picture_tokens=258,
)
OPENAI = Service(
    name="openai",
    sdk="openai",
    default_url="https://api.openai.com/v1",
    url_variable="OPENAI_BASE_URL",
    key_variables=("OPENAI_API_KEY",),
    takes_video=False,
    picture_tokens=768,  # Ollama's own figure. Models range from a tenth of it to several times it.
)
SERVICES = {service.name: service for service in (GEMINI, OPENAI)}
