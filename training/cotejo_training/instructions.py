"""Spanish commands and questions, rebuilt from AnCora's clauses.

AnCora is news, where "Tome" and "Llame" never open a sentence. Patient instructions are full of
them. The word lists here are model-written.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from .excerpts import attach, excerpt, root_of, single_word, under_phrase
from .sentence import Sentence, Span, Word

LONGEST_CLAUSE = 18

# Infinitives, with the polite command where the rules below would not give it.
_CARE_VERBS = """tomar llamar usar evitar aplicar beber comer tragar masticar lavar limpiar secar
guardar conservar consultar informar avisar revisar cambiar retirar colocar inyectar agitar mezclar
leer buscar dejar continuar:continúe llevar esperar descansar respirar levantar elevar cubrir abrir
triturar partir suspender omitir duplicar desechar vigilar controlar enjuagar frotar presionar
mantener:mantenga poner:ponga hacer:haga traer:traiga seguir:siga pedir:pida repetir:repita
medir:mida cerrar:cierre mover:mueva disolver:disuelva conducir:conduzca reducir:reduzca
ingerir:ingiera comprobar:compruebe recordar:recuerde proteger:proteja decir:diga"""
_DOSES = """mg ml g mcg kg cm mg ml tabletas:tableta pastillas:pastilla comprimidos:comprimido
cápsulas:cápsula gotas:gota dosis unidades:unidad cucharaditas:cucharadita"""
_SPELLING = {"car": "que", "gar": "gue", "zar": "ce", "ar": "e", "er": "a", "ir": "a"}
_PUNCTUATION = {",": "fc", ".": "fp", "¿": "fia", "?": "fit"}


def instructions(ancora: list[Sentence], random: Random) -> list[Sentence]:
    commands = _command_forms(ancora)
    conditions = [found for sentence in ancora for found in _conditions(sentence)]
    made = []
    previous = None
    for sentence in ancora:
        for clause in _verb_first_clauses(sentence):
            verb = clause.words[root_of(clause)]
            if verb.xpos == "vmn" and verb.lemma in commands and root_of(clause) == 0:
                command = _command(clause, commands, random)
                if random.random() < 0.15:
                    command = attach(command, _timing(random), "obl", before=False, role="AM-TMP")
                alone, draw = command, random.random()
                if draw < 0.25:
                    command = _add_condition(command, random.choice(conditions), random)
                elif draw < 0.45 and previous:
                    command = _coordinated(previous, command, random)
                previous = alone
                made.append(_punctuated(command, "", "."))
            elif verb.xpos in ("vmip", "vmis", "vmp") and random.random() < 0.25:
                made.append(_punctuated(clause, "¿", "?"))
    return made


def regular_command(infinitive: str) -> str:
    ending = next(ending for ending in _SPELLING if infinitive.endswith(ending))
    return infinitive.removesuffix(ending) + _SPELLING[ending]


def _pairs(words: str) -> list[tuple[str, str]]:
    return [(word.partition(":")[0], word.partition(":")[2]) for word in words.split()]


def _command_forms(ancora: list[Sentence]) -> dict[str, str]:
    """The polite command is the present subjunctive, which AnCora shows for many verbs."""
    seen = Counter((w.lemma or "", w.xpos, w.form.lower()) for s in ancora for w in s.words)
    forms = {}
    for lemma, tag, form in reversed([key for key, _ in seen.most_common()]):
        if tag == "vmsp" and re.search("[ae]n?$", form):
            forms[lemma] = form.removesuffix("n")
        elif tag == "vmip" and lemma.endswith("ar") and form == lemma[:-1]:
            forms.setdefault(lemma, regular_command(lemma))
    return forms | {verb: form or regular_command(verb) for verb, form in _pairs(_CARE_VERBS)}


def _verb_first_clauses(sentence: Sentence) -> Iterator[Sentence]:
    """Each verb group with its clitics and all that follows it in its clause."""
    phrases, words = sentence.phrases or [], sentence.words
    clauses = [Span(0, len(words), "S"), *(span for span in phrases if span.label == "S")]
    for group in phrases:
        if group.label in ("grup.verb", "infinitiu"):
            start = group.start
            end = min(c.end for c in clauses if c.start <= start and group.end <= c.end)
            while start and words[start - 1].form in ("me", "le", "se", "lo", "no"):
                start -= 1
            while end > start and words[end - 1].upos == "PUNCT":
                end -= 1
            clause = excerpt(sentence, start, end) if 1 < end - start <= LONGEST_CLAUSE else None
            if clause and not any(word.xpos in ("fe", "fg", "fpa") for word in clause.words):
                yield clause


def _conditions(sentence: Sentence) -> Iterator[Sentence]:
    for start, end, label in sentence.phrases or []:
        if label == "S" and sentence.words[start].form.lower() in ("si", "cuando"):
            end -= sentence.words[end - 1].upos == "PUNCT"
            if 2 < end - start <= LONGEST_CLAUSE and (clause := excerpt(sentence, start, end)):
                clause.words[0].form = clause.words[0].form.lower()
                yield under_phrase(clause, "S")


def _command(clause: Sentence, forms: dict[str, str], random: Random) -> Sentence:
    words = clause.words
    objects = [i for i, w in enumerate(words) if (w.head, w.relation, w.upos) == (1, "obj", "NOUN")]
    if objects and objects[0] <= 2 and random.random() < 0.5:
        words[0].lemma = random.choice(_pairs(_CARE_VERBS))[0]
        if words[1].upos == "DET" and random.random() < 0.3:
            number = str(random.choice([2, 3, 5, 10, 20, 250, 500]))
            unit, lemma = random.choice(_pairs(_DOSES))
            words[1] = replace(words[1], form=number, lemma=number, upos="NUM", xpos="z")
            words[1].relation = "nummod"
            words[2] = replace(words[2], form=unit, lemma=lemma or unit)

    person = random.choices(["usted", "ustedes", "tú"], [8, 1, 2])[0]
    has_clitic = words[1].xpos == "pp" and words[1].head == 1
    negative = not has_clitic and random.random() < 0.25
    verbs = [i for i, w in enumerate(words) if i == 0 or (w.head, w.relation) == (1, "conj")]
    verbs = [i for i in verbs if words[i].xpos == "vmn" and words[i].lemma in forms]
    for index in verbs:
        lemma = words[index].lemma or ""
        form = forms[lemma] + ("n" if person == "ustedes" else "")
        if person == "tú" and negative:
            form += "s"
        elif person == "tú" and lemma.endswith("ar") and form == regular_command(lemma):
            form = lemma[:-1]
        words[index].form, words[index].xpos = form, "vmm"
    clause.phrases = [
        span._replace(label="grup.verb")
        if span.label == "infinitiu" and span.start in verbs
        else span
        for span in clause.phrases or []
    ]
    if not negative:
        return clause
    negation = under_phrase(single_word("no", "ADV", "rn"), "neg")
    return attach(clause, negation, "advmod", before=True, role="AM-NEG")


def _add_condition(command: Sentence, condition: Sentence, random: Random) -> Sentence:
    role = "AM-ADV" if condition.words[0].form == "si" else "AM-TMP"
    before = random.random() < 0.5
    if before:
        # In AnCora the comma is part of the clause that it sets off.
        bare = replace(condition, phrases=(condition.phrases or [])[1:])
        condition = under_phrase(attach(bare, _mark(","), "punct", before=False), "S")
    return attach(command, condition, "advcl", before=before, role=role)


def _timing(random: Random) -> Sentence:
    """ "cada 8 horas" or "dos veces al día"."""
    count = random.choice(["2", "4", "8", "12", "dos", "tres", "cuatro", "seis"])
    number = Word(count, 0, 0, count, "NUM", "z" if count.isdigit() else "dn", 0, "nummod")
    if random.random() < 0.5:
        unit = random.choice(["hora", "día", "semana", "minuto"])
        words = [
            Word("cada", 0, 0, "cada", "DET", "di", 3, "det"),
            replace(number, head=3),
            Word(unit + "s", 0, 0, unit, "NOUN", "nc", 0, "root"),
        ]
        return Sentence("", words, phrases=_spans("0 3 sn, 0 2 spec, 2 3 grup.nom"))
    words = [
        replace(number, head=2),
        Word("veces", 0, 0, "vez", "NOUN", "nc", 0, "root"),
        Word("a", 0, 0, "a", "ADP", "sp", 5, "case"),
        Word("el", 0, 0, "el", "DET", "da", 5, "det"),
        Word("día", 0, 0, "día", "NOUN", "nc", 2, "nmod"),
    ]
    tree = "0 5 sn, 0 1 spec, 1 5 grup.nom, 2 5 sp, 2 4 prep, 4 5 sn, 4 5 grup.nom"
    return Sentence("", words, phrases=_spans(tree))


def _spans(listed: str) -> list[Span]:
    return [Span(int(i), int(j), label) for i, j, label in map(str.split, listed.split(","))]


def _coordinated(first: Sentence, second: Sentence, random: Random) -> Sentence:
    link = under_phrase(single_word(random.choice("yyyo"), "CCONJ", "cc"), "conj")
    linked = attach(under_phrase(second, "S"), link, "cc", before=True)
    return attach(under_phrase(first, "S"), linked, "conj", before=False)


def _mark(form: str) -> Sentence:
    return single_word(form, "PUNCT", _PUNCTUATION[form])


def _punctuated(clause: Sentence, opening: str, closing: str) -> Sentence:
    clause = attach(clause, _mark(closing), "punct", before=False)
    clause.words[0].form = clause.words[0].form.capitalize()
    return attach(clause, _mark(opening), "punct", before=True) if opening else clause
