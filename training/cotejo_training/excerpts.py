"""Cuts clauses out of annotated sentences and joins them into new ones, with every layer."""

from dataclasses import replace

from .sentence import Frame, Sentence, Span, Word


def excerpt(sentence: Sentence, start: int, end: int) -> Sentence | None:
    """None unless the words form one dependency tree, whose top becomes the root."""
    words = [
        replace(word, head=word.head - start)
        if word.head and start < word.head <= end
        else replace(word, head=0, relation="root")
        for word in sentence.words[start:end]
    ]
    if sum(word.head == 0 for word in words) != 1:
        return None

    def inside(spans: list[Span] | None) -> list[Span]:
        return _shifted([s for s in spans or [] if start <= s.start and s.end <= end], -start)

    return Sentence(
        "",
        words,
        phrases=[span for span in inside(sentence.phrases) if span[:2] != (0, end - start)],
        entities=inside(sentence.entities),
        frames=[
            Frame(verb - start, inside(roles))
            for verb, roles in sentence.frames or []
            if start <= verb < end
        ],
    )


def root_of(sentence: Sentence) -> int:
    return next(index for index, word in enumerate(sentence.words) if word.head == 0)


def attach(
    clause: Sentence, part: Sentence, relation: str, *, before: bool, role: str | None = None
) -> Sentence:
    """Puts `part` at one end of `clause`, as a dependent of its root."""
    clause_at, part_at = (len(part.words), 0) if before else (0, len(clause.words))
    main, extra = _moved(clause, clause_at), _moved(part, part_at)
    root = root_of(clause) + clause_at
    top = extra.words[root_of(part)]
    top.head, top.relation = root + 1, relation
    for verb, roles in main.frames or []:
        if role and verb == root:
            roles.append(Span(part_at, part_at + len(part.words), role))
    first, second = (extra, main) if before else (main, extra)
    return Sentence(
        "",
        first.words + second.words,
        phrases=(first.phrases or []) + (second.phrases or []),
        entities=(first.entities or []) + (second.entities or []),
        frames=(first.frames or []) + (second.frames or []),
    )


def under_phrase(sentence: Sentence, label: str) -> Sentence:
    whole = Span(0, len(sentence.words), label)
    return replace(sentence, phrases=[whole, *(sentence.phrases or [])])


def single_word(form: str, upos: str, xpos: str) -> Sentence:
    return Sentence("", [Word(form, 0, 0, form, upos, xpos, 0, "root")])


def _shifted(spans: list[Span] | None, by: int) -> list[Span]:
    return [Span(start + by, end + by, label) for start, end, label in spans or []]


def _moved(sentence: Sentence, by: int) -> Sentence:
    return Sentence(
        "",
        [replace(word, head=word.head and word.head + by) for word in sentence.words],
        phrases=_shifted(sentence.phrases, by),
        entities=_shifted(sentence.entities, by),
        frames=[Frame(verb + by, _shifted(roles, by)) for verb, roles in sentence.frames or []],
    )
