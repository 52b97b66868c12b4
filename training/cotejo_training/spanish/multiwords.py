"""The words inside AnCora's multiword tokens ("a_partir_de", "Banco_de_España")."""

from ..sentence import Word


def _entries(upos: str, fine: str, forms: str) -> dict[str, tuple[str, str, str]]:
    """Forms, each followed by ":lemma" where that differs."""
    pairs = (entry.partition(":") for entry in forms.split())
    return {form: (lemma or form, upos, fine) for form, _, lemma in pairs}


_IN_NAMES = (
    _entries("ADP", "sp", "a ante bajo con contra de en entre hacia para por sin sobre tras")
    | _entries("DET", "da", "el la:el los:el las:el")
    | _entries("DET", "di", "un:uno una:uno")
    | _entries("CCONJ", "cc", "y e o ni i")
    | _entries("SCONJ", "cs", "que")
)
_IN_PHRASES = (
    _IN_NAMES
    | _entries("ADP", "sp", "hasta")
    | _entries("CCONJ", "cc", "mientras sino pero")
    | _entries("SCONJ", "cs", "como si")
    | _entries("PART", "rn", "no")
    | _entries("PRON", "pp", "lo:él")
    | _entries("PRON", "dp", "su sus:su")
    | _entries("PRON", "pi", "todo")
    | _entries("ADJ", "aq", "debido junto nuevo igual mismo especial otro próximo")
    | _entries(
        "ADV",
        "rg",
        "acerca además ahora allá alrededor antes aquí así ahí bien cerca cuando debajo delante"
        " dentro después detrás encima entonces lejos luego más menos mucho poco siempre sólo ya",
    )
)
_FUNCTION_WORDS = {"ADP": "case", "SCONJ": "case", "DET": "det", "CCONJ": "cc", "PUNCT": "punct"}


def tag_part(word: Word, fine: str, lemma: str | None) -> None:
    """Tags one word of a multiword whose own tag is `fine`."""
    form = word.form
    closed = (_IN_NAMES if fine == "np" else _IN_PHRASES).get(form.lower())
    if closed:
        word.lemma, word.upos, word.xpos = closed
    elif form[0].isdigit() or (fine[0] == "z" or fine in ("dn", "pn")):
        word.lemma, word.upos, word.xpos = form.lower(), "NUM", "z"
    elif not any(map(str.isalnum, form)):
        word.lemma, word.upos, word.xpos = form, "PUNCT", "fz"
    elif fine == "np":
        word.lemma, word.upos, word.xpos = form, "PROPN", "np"
    elif fine[0] == "a":
        word.lemma, word.upos, word.xpos = lemma or form.lower(), "ADJ", "aq"
    else:
        word.lemma, word.upos, word.xpos = lemma or form.lower(), "NOUN", "nc"


def link_parts(words: list[Word], indices: list[int], fine: str) -> int:
    """Joins the words of a multiword into a subtree, and returns its head."""
    if fine[0] in "crs":
        for index in indices[1:]:
            words[index].head, words[index].relation = indices[0] + 1, "fixed"
        return indices[0]
    content = [index for index in indices if words[index].upos not in _FUNCTION_WORDS]
    head = content[0] if content else indices[0]
    anchor = head
    for index in indices:
        if index == head:
            continue
        word = words[index]
        following = next((later for later in content if later > index), head)
        if index not in content:
            word.head, word.relation = following + 1, _FUNCTION_WORDS[word.upos or ""]
        elif fine[0] == "a":
            word.head, word.relation = head + 1, "amod" if index - 1 in content else "nmod"
        elif fine != "np":
            word.head, word.relation = head + 1, "compound"
        elif words[index - 1].upos == "CCONJ":
            word.head, word.relation = head + 1, "conj"
        else:
            # Each stretch of a name ("Banco | de Crédito Local") hangs together by its first word.
            if index - 1 not in content:
                anchor = index
            governor = head if anchor == index else anchor
            word.head, word.relation = governor + 1, "nummod" if word.upos == "NUM" else "flat"
    return head
