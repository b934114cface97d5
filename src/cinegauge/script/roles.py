"""Which nouns stand for someone. The word lists are put right by how a script uses each word."""

from cinegauge.script.clauses import Clause
from cinegauge.script.phrases import is_head, phrase_start
from cinegauge.script.tokens import BEINGS, DETERMINERS, Token, any_has, at, classes


def mark_roles(passages: list[list[Clause]]) -> None:
    clauses = [clause for passage in passages for clause in passage]
    roles = {role for clause in clauses if (role := _unlisted_role(clause))}
    for tokens in (clause.tokens for clause in clauses):
        for index, token in enumerate(tokens):
            if token.key in roles and "verb" not in token.tags:
                token.mark("person", "noun")
            if token.has(BEINGS) and not _is_someone(tokens, index):
                token.tags = token.tags - BEINGS | {"looks" if token.key == "figure" else "noun"}


def _unlisted_role(clause: Clause) -> str | None:
    """The "glazier" of "the glazier wipes her brow", or of "a glazier smiles"."""
    tokens, verb = clause.tokens, clause.verb
    if not verb or not tokens[0].has(classes("the a")) or "finite" not in tokens[verb].tags:
        return None
    noun, rest = tokens[verb - 1], tokens[verb + 1 :]
    if noun.tags or not noun.text.islower() or any_has(tokens[:verb], BEINGS | {"prep", "of"}):
        return None
    owns = at(rest, 0).key in ("his", "her") and any_has(rest[1:3], classes("body clothing"))
    acts = tokens[verb].has(classes("feel wear"))
    return (
        noun.key
        if acts
        or (owns and noun.key.endswith(("er", "or")))
        or noun.key.endswith(("ist", "ian", "man"))
        else None
    )


def _is_someone(tokens: list[Token], index: int) -> bool:
    token, before = tokens[index], at(tokens, index - 1)
    # "A slim figure" is a build, and "his figure" is him.
    if token.key == "figure" and (
        before.has(classes("possessive of")) or tokens[0].key in ("with", "and")
    ):
        return False
    if at(tokens, index + 1).key in ("设计", "形象"):
        return False
    if "animal" in token.tags and not token.chinese and "plural" not in token.tags:
        # She sells fish, but feeds a fish.
        start = phrase_start(tokens, index)
        if "verb" in at(tokens, start - 1).tags and not tokens[start].has(DETERMINERS):
            return False
    return is_head(tokens, index) or "verb" in token.tags
