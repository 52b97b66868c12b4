"""Trains on one sentence, from the corpus to the model file."""

import zlib

import pytest
import torch

from cotejo_training import train as training
from cotejo_training.batches import Encoder
from cotejo_training.export import import_model
from cotejo_training.languages import LANGUAGES, Language
from cotejo_training.objective import decisions


@pytest.fixture
def train(sentence, monkeypatch, tmp_path):
    torch.set_num_threads(1)
    language = Language(lambda _: [([sentence] * 20, 1)], lambda _: [sentence], "", "FRAG", 1, {})
    monkeypatch.setitem(LANGUAGES, "en", language)
    monkeypatch.setattr(training, "load_pieces", lambda *_: (["", "pill"], torch.eye(2, 128)))
    monkeypatch.setattr(training, "STEP_WORDS", 30)
    monkeypatch.setattr(training, "BATCH_WORDS", 30)
    return lambda run, epochs: training.train("en", tmp_path, tmp_path / run, epochs, seed=1)


def test_the_exported_model_has_learnt_every_layer(train, sentence):
    path = train("run", 8)
    content = path.read_bytes()
    assert int.from_bytes(content[-4:], "little") == zlib.crc32(content[:-4])
    network, vocabulary = import_model(path)
    batch = Encoder(vocabulary).encode([sentence])
    parts = network(batch.features, batch.pieces)
    for layer, scores, targets in decisions(network, parts, batch):
        assert scores.argmax(1).tolist() == targets.tolist(), layer


def test_a_resumed_run_gives_the_same_file(train, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "progress_report", interrupt)
        train("broken", 2)
    assert train("broken", 2).read_bytes() == train("unbroken", 2).read_bytes()
