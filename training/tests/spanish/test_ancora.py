"""The samples are model-written, in AnCora's format."""

import gzip
import random
from xml.etree.ElementTree import Element, SubElement, fromstring

import pytest

from cotejo_training.sentence import Frame, Span
from cotejo_training.spanish.ancora import convert, read_ancora
from cotejo_training.spanish.tree import build_tree


def token(form, pos, lemma=None, extra=""):
    return f'<{pos[0]} wd="{form}" lem="{lemma or form}" pos="{pos}" {extra}/>'


def phrase(opening, *children):
    return f"<{opening}>{''.join(children)}</{opening.split()[0]}>"


def noun_phrase(attributes, *children, spec=""):
    return phrase(f"sn {attributes}", spec and phrase("spec", spec), phrase("grup.nom", *children))


def verb(form, lemma):
    return phrase("grup.verb", token(form, "vmip3s0", lemma))


def sentence(*children):
    return convert(build_tree(fromstring(phrase("sentence", *children))))


def arcs(result):
    forms = ["ROOT"] + [word.form for word in result.words]
    return [f"{word.form}<{word.relation}<{forms[word.head]}" for word in result.words]


ANA = noun_phrase('func="suj" arg="arg0"', token("Ana_Ruiz", "np00000", extra='ne="person"'))
STOP, COMMA = token(".", "fp"), token(",", "fc")
AND = phrase('conj conjunctiontype="coordinating"', token("y", "cc"))
THE_BOOK = noun_phrase(
    'func="cd" arg="arg1"', token("libro", "ncms000"), spec=token("el", "da0ms0")
)


def test_every_layer_of_a_sentence_with_a_name_and_a_contraction():
    place = phrase(
        'sp func="cc" arg="argM" tem="loc"',
        phrase("prep", token("del", "spcms")),
        noun_phrase("", token("mercado", "ncms000")),
    )
    result = sentence(ANA, verb("vuelve", "volver"), place, STOP)

    assert result.text == "Ana Ruiz vuelve del mercado."
    written = [result.text[word.start : word.end] for word in result.words]
    assert written == ["Ana", "Ruiz", "vuelve", "del", "del", "mercado", "."]
    assert " ".join(word.lemma for word in result.words) == "Ana Ruiz volver de el mercado ."
    assert " ".join(word.upos for word in result.words) == "PROPN PROPN VERB ADP DET NOUN PUNCT"
    assert " ".join(word.xpos for word in result.words) == "np np vmip sp da nc fp"
    assert arcs(result) == [
        "Ana<nsubj<vuelve",
        "Ruiz<flat<Ana",
        "vuelve<root<ROOT",
        "de<case<mercado",
        "el<det<mercado",
        "mercado<obl<vuelve",
        ".<punct<vuelve",
    ]
    assert result.phrases[:4] == [
        (0, 2, "sn"),
        (0, 2, "grup.nom"),
        (2, 3, "grup.verb"),
        (3, 6, "sp"),
    ]
    assert result.entities == [Span(0, 2, "PER")]
    assert result.frames == [Frame(2, [Span(0, 2, "A0"), Span(3, 6, "AM-LOC")])]


@pytest.mark.parametrize(
    ("form", "pos", "lemma", "expected"),
    [
        ("dárselo", "vmn0000", "dar", "dar se lo"),
        ("oírla", "vmn0000", "oír", "oír la"),
        ("mirándonos", "vmg0000", "mirar", "mirando nos"),
        ("dámelo", "vmm02s0", "dar", "da me lo"),
        ("hazlo", "vmm02s0", "hacer", "haz lo"),
        ("devuélvenos", "vmm02s0", "devolver", "devuelve nos"),
        ("fíjense", "vmm03p0", "fijar", "fijen se"),
        ("Cuénteme", "vmm03s0", "contar", "Cuente me"),
        ("veámoslo", "vmm01p0", "ver", "veamos lo"),
        ("tome", "vmm03s0", "tomar", "tome"),
        ("habla", "vmm02s0", "hablar", "habla"),
        ("veamos", "vmm01p0", "ver", "veamos"),
        ("vuela", "vmip3s0", "volar", "vuela"),
    ],
)
def test_clitics_are_words_of_their_own(form, pos, lemma, expected):
    result = sentence(phrase("grup.verb", token(form, pos, lemma)))
    assert result.text == form
    assert " ".join(word.form for word in result.words) == expected


def test_the_attribute_heads_a_copular_clause():
    group = phrase("grup.verb", token("ha", "vaip3s0", "haber"), token("sido", "vsp00sm", "ser"))
    result = sentence(ANA, group, noun_phrase('func="atr"', token("médica", "ncfs000")))
    assert arcs(result)[2:] == ["ha<aux<médica", "sido<cop<médica", "médica<root<ROOT"]


@pytest.mark.parametrize(
    ("form", "lemma", "expected"),
    [
        ("va", "ir", ["Ana<nsubj<leer", "va<aux<leer", "leer<root<ROOT"]),
        ("vuelve", "volver", ["Ana<nsubj<vuelve", "vuelve<root<ROOT", "leer<xcomp<vuelve"]),
    ],
)
def test_periphrases(form, lemma, expected):
    infinitive = phrase("infinitiu", token("leer", "vmn0000"))
    group = phrase("grup.verb", token(form, "vmip3s0", lemma), token("a", "sps00"), infinitive)
    result = sentence(ANA, group, THE_BOOK)
    assert {*expected, "a<mark<leer", "libro<obj<leer"} <= set(arcs(result))
    assert result.frames == [Frame(4, [Span(0, 2, "A0"), Span(5, 7, "A1")])]


def test_coordinated_clauses_share_their_subject():
    first, second = phrase("S", verb("lee", "leer"), COMMA), phrase("S", verb("ríe", "reír"))
    result = sentence(phrase('S coord="yes"', ANA, first, AND, second))
    assert arcs(result)[2:] == ["lee<root<ROOT", ",<punct<ríe", "y<cc<ríe", "ríe<conj<lee"]
    assert result.frames == [Frame(2, [Span(0, 2, "A0")]), Frame(5, [Span(0, 2, "A0")])]


def test_a_dative_beside_a_clause_is_an_indirect_object():
    that = phrase('conj conjunctiontype="subordinating"', token("que", "cs"))
    clause = phrase('S func="cd"', that, verb("llueve", "llover"))
    dative = noun_phrase('func="ci"', token("le", "pp3csd00", "él"))
    assert arcs(sentence(dative, verb("dice", "decir"), clause)) == [
        "le<iobj<dice",
        "dice<root<ROOT",
        "que<mark<llueve",
        "llueve<ccomp<dice",
    ]


def test_a_compound_preposition_is_fixed_and_gives_up_its_article():
    preposition = phrase("prep", token("a_pesar_del", "spcms"))
    result = sentence(phrase("sp", preposition, noun_phrase("", token("frío", "ncms000"))))
    assert arcs(result)[:4] == ["a<case<frío", "pesar<fixed<a", "de<fixed<a", "el<det<frío"]


def test_an_amount_and_its_currency_are_one_entity():
    amount, currency = (
        token(form, pos, extra='ne="number"') for form, pos in [("20", "z"), ("euros", "zm")]
    )
    assert sentence(noun_phrase("", currency, spec=amount)).entities == [Span(0, 2, "MONEY")]


def test_reading_keeps_documents_and_drops_what_has_no_words(tmp_path):
    elliptic = '<sn elliptic="yes" func="suj" arg="arg0"/>'
    sentences = phrase("sentence", elliptic, verb("Llueve", "llover"), STOP), "<sentence/>"
    (tmp_path / "ancora-es").mkdir()
    with gzip.open(tmp_path / "ancora-es" / "train.xml.gz", "wt", encoding="utf-8") as file:
        file.write(phrase("corpus", phrase('article id="d1"', *sentences)))
    [result] = read_ancora(tmp_path, "train")
    assert (result.text, result.document, result.frames) == ("Llueve.", "d1", [Frame(0, [])])


PHRASES = "S sn grup.nom sp prep spec conj sadv grup.verb infinitiu s.a inc neg"
TOKENS = """casa/casa/ncfs000 el/el/da0ms0 del/del/spcms a_pesar_del/a_pesar_del/spcms
es/ser/vsip3s0 ha/haber/vaip3s0 tiene/tener/vmip3s0 que/que/cs dárselo/dar/vmn0000 y/y/cc ,/,/fc
Banco_del_Sur_y_Norte/x/np00000 al_fin/al_fin/rg llevarlo_a_cabo/llevar_a_cabo/vmn0000
de_la/de_la/np00000 Al/Al/np00000 unos/uno/di0mp0 3/3/z ya/ya/rg"""


def grow(parent, generator, depth):
    for _ in range(generator.randint(1, 4)):
        if depth and generator.random() < 0.6:
            function = generator.choice(["", "", "", "suj", "cd", "atr", "cc"])
            coord = generator.choice(["", "yes"])
            child = SubElement(
                parent, generator.choice(PHRASES.split()), func=function, coord=coord
            )
            grow(child, generator, depth - 1)
        else:
            form, lemma, pos = generator.choice(TOKENS.split()).split("/")
            SubElement(parent, pos[0], wd=form, lem=lemma, pos=pos)
    return parent


def test_any_constituency_tree_gives_a_dependency_tree():
    for seed in range(2000):
        element = grow(Element("sentence"), random.Random(seed), depth=seed % 4)
        words = convert(build_tree(element)).words
        reached = [number for number, word in enumerate(words, 1) if word.head == 0]
        assert len(reached) == 1, seed
        for head in reached:
            reached += [number for number, word in enumerate(words, 1) if word.head == head]
        assert sorted(reached) == list(range(1, len(words) + 1)), seed
        assert all((word.relation == "root") == (word.head == 0) for word in words), seed
        assert all(word.relation and word.lemma and word.upos for word in words), seed
