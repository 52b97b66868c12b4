"""Lemmas as edits of a word's ending, and a choice of letter case."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from .sentence import Word

Rule = tuple[str, str]
"""The ending to remove from the lower-cased form, and the one to add."""

CASINGS = ["lower", "written", "capital", "upper"]


def shortest_rule(form: str, lemma: str) -> Rule:
    form, lemma = form.lower(), lemma.lower()
    shared = 0
    while shared < min(len(form), len(lemma)) and form[shared] == lemma[shared]:
        shared += 1
    return form[shared:], lemma[shared:]


def apply_rule(form: str, rule: Rule, casing: str) -> str:
    lemma = form[: len(form) - len(rule[0])] + rule[1]
    change = {"lower": str.lower, "capital": str.capitalize, "upper": str.upper}.get(casing)
    return change(lemma) if change else lemma


def casing_of(form: str, lemma: str) -> str | None:
    rule = shortest_rule(form, lemma)
    return next((casing for casing in CASINGS if apply_rule(form, rule, casing) == lemma), None)


def collect_rules(words: Iterable[Word]) -> list[Rule]:
    """An edit that one word alone shows is tied to that word, or it would be offered to all."""
    pairs = Counter((word.form.lower(), word.lemma.lower()) for word in words if word.lemma)
    examples: defaultdict[Rule, list[Rule]] = defaultdict(list)
    for pair in pairs:
        examples[shortest_rule(*pair)].append(pair)
    rules = {("", "")}
    for rule, found in examples.items():
        if len(found) >= (6, 3, 2, 1)[min(len(rule[0]), 3)]:
            rules.add(rule)
        else:
            rules.update(pair for pair in found if pairs[pair] > 1)
    return sorted(rules)
