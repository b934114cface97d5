"""Any text as LaTeX, whatever the document's engine and font encoding."""

import re
import unicodedata

from cinegauge.report.exports.text import CJK, plain, wrap

# Sets a character if the engine and the font have it, and its code if not: never nothing.
FALLBACK = (
    r"\providecommand{\cinegaugechar}[2]{\ifdefined\Umathchar"
    r"\iffontchar\font\string"
    '"'
    r"#1 #2\else[U+#1]\fi\else[U+#1]\fi}"
)

_GREEK = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi - pi rho "
    "varsigma sigma tau upsilon varphi chi psi omega"
)
_MATH = {
    **{chr(0x3B1 + i): name for i, name in enumerate(_GREEK.split()) if name != "-"},
    **{"Γ": "Gamma", "Δ": "Delta", "Θ": "Theta", "Λ": "Lambda", "Ξ": "Xi", "Π": "Pi"},
    **{"Σ": "Sigma", "Υ": "Upsilon", "Φ": "Phi", "Ψ": "Psi", "Ω": "Omega", "µ": "mu"},
    **{"†": "dagger", "‡": "ddagger", "±": "pm", "×": "times", "÷": "div", "·": "cdot"},
    **{"≤": "leq", "≥": "geq", "≈": "approx", "≠": "neq", "∞": "infty"},
    **{"←": "leftarrow", "→": "rightarrow", "↑": "uparrow", "↓": "downarrow"},
}
_COMMANDS = {
    **{"\\": "textbackslash", "^": "textasciicircum", "~": "textasciitilde", "|": "textbar"},
    **{"<": "textless", ">": "textgreater", "`": "textasciigrave"},
    **{"ł": "l", "Ł": "L", "ı": "i"},
}
# The default encoding, OT1, lacks these.
_T1 = {
    **{"ð": "dh", "Ð": "DH", "þ": "th", "Þ": "TH", "đ": "dj", "Đ": "DJ", "ŋ": "ng", "Ŋ": "NG"},
    **{"«": "guillemotleft", "»": "guillemotright", "„": "quotedblbase"},
}
_SET = {
    **{char: char for char in map(chr, range(0x20, 0x7F))},
    **{char: char for char in "ßæÆœŒøØ¡¿–—‘’“”…•°§¶©®™£¥€¹²³¼½¾ªº"},
    **{char: f"\\{char}" for char in "#$%&_{}"},
    **{char: f"{{{char}}}" for char in "[]*"},  # At a row's start, \\ would take them as its own.
    **{char: f"\\{name}{{}}" for char, name in _COMMANDS.items()},
    **{char: f"$\\{name}$" for char, name in _MATH.items()},
    **{char: f"\\UseTextSymbol{{T1}}{{\\{name}}}" for char, name in _T1.items()},
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True)),
    '"': r"\texttt{\char34}",
    "−": "$-$",
}
_ACCENTS = {
    **{"\u0300": "\\`", "\u0301": "\\'", "\u0302": r"\^", "\u0303": r"\~", "\u0304": r"\="},
    **{"\u0306": r"\u", "\u0307": r"\.", "\u0308": '\\"', "\u030a": r"\r", "\u030b": r"\H"},
    **{"\u030c": r"\v", "\u0323": r"\d", "\u0327": r"\c", "\u0331": r"\b"},
    "\u0326": r"\textcommabelow",
    "\u0328": r"\UseTextAccent{T1}{\k}",
}
_LIGATURE = re.compile(r"([-',])(?=\1)|(–)(?=-)")
_LONG_WORD = re.compile(f"([^ {CJK}]{{24,}})")
_CJK = re.compile(f"[{CJK}]")


def escape(text: str) -> str:
    return _escape(plain(text))


def prose(text: str) -> str:
    """For a paragraph, where a long name must be able to break."""
    pieces = _LONG_WORD.split(plain(text))
    pieces[1::2] = (
        r"\hfil\penalty0\hfilneg{}".join(map(escape, wrap(w, 16))) for w in pieces[1::2]
    )
    pieces[::2] = map(_escape, pieces[::2])
    return "".join(pieces)


def _escape(text: str) -> str:
    escaped = "".join(map(_character, text)).replace(r"$\dagger$ ", r"$\dagger$~")
    return _LIGATURE.sub(r"\g<0>\\kern0pt", escaped)


def chinese(text: str) -> set[str]:
    """The characters that need a CJK package, with those of Japanese and Korean."""
    return set(_CJK.findall(text))


def rare(text: str) -> set[str]:
    """The other characters that pdflatex cannot set."""
    return {char for char in plain(text) if _known(char) is None}


def _character(char: str) -> str:
    return _known(char) or f"\\cinegaugechar{{{ord(char):04X}}}{{{char}}}"


def _known(char: str) -> str | None:
    if char in _SET or _CJK.match(char):
        return _SET.get(char, char)
    letter, *marks = list(unicodedata.normalize("NFD", char))
    if letter.isascii() and letter.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"{_ACCENTS[marks[0]]}{{{letter}}}"
    return None
