"""Splits texts with MeCab, or with SentencePiece models that it first trains on other texts."""

import base64
import io
import json
import sys
from typing import Any

import ipadic
import MeCab
import sentencepiece


def with_mecab(texts: list[str]) -> list[list[str]]:
    tagger = MeCab.Tagger(f"{ipadic.MECAB_ARGS} -Owakati")
    return [tagger.parse(text.strip()).split() for text in texts]


def with_new_model(options: dict[str, Any], corpus: list[str], texts: list[str]) -> dict[str, Any]:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(corpus),
        model_writer=model,
        hard_vocab_limit=False,
        minloglevel=2,
        num_threads=1,
        **options,
    )
    processor = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    pieces = [processor.encode(text, out_type=str) for text in texts]
    return {"model": base64.b64encode(model.getvalue()).decode(), "pieces": pieces}


if __name__ == "__main__":
    request = json.load(sys.stdin)
    texts = request["texts"]
    if "models" in request:
        corpus = request["corpus"]
        print(json.dumps([with_new_model(one, corpus, texts) for one in request["models"]]))
    else:
        print(json.dumps(with_mecab(texts)))
