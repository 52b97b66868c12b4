from random import Random

import pytest
import torch

from cotejo_training.meaning.compact import LEVELS, pack_nibbles
from cotejo_training.meaning.comparison import FEATURES
from cotejo_training.meaning.encoder import WINDOW, split_windows
from cotejo_training.meaning.gates import copied
from cotejo_training.meaning.network import PieceNetwork, merge
from cotejo_training.meaning.scorer import blocks


def test_four_bits_lose_a_tenth_of_a_normal_vector():
    matrix = torch.randn(50, 384, generator=torch.Generator().manual_seed(1))
    packed, scales = pack_nibbles(matrix)
    restored = torch.empty_like(matrix)
    restored[:, 0::2], restored[:, 1::2] = LEVELS[packed.long() % 16], LEVELS[packed.long() // 16]
    assert (restored * scales[:, None] - matrix).norm() / matrix.norm() < 0.105


def test_windows_hold_every_piece_once():
    random = Random(1)
    for _ in range(40):
        pieces = random.choices(
            ["▁a", "b", "."], [random.random(), 5, 0.02], k=random.randrange(1500)
        )
        windows = split_windows(pieces)
        assert [at for start, end in windows for at in range(start, end)] == list(
            range(len(pieces))
        )
        assert all(0 < end - start <= WINDOW for start, end in windows)


def test_a_window_ends_with_a_sentence():
    assert split_windows(["▁a"] * 199 + ["."] + ["▁a"] * 100) == [(0, 200), (200, 300)]


def test_blocks_share_half_a_block_with_each_neighbour():
    assert blocks(900, 3) == [(0, 300, 0, 450), (300, 600, 150, 750), (600, 900, 450, 900)]


def test_padding_does_not_change_a_verdict():
    torch.manual_seed(1)
    network = PieceNetwork(16)
    features, near = torch.rand(1, 9, FEATURES), torch.rand(1, 9, 8)
    own, other = torch.rand(1, 9, 16), torch.rand(1, 8, 16)
    masks = torch.arange(9)[None] < 6, torch.arange(8)[None] < 5
    padded = network(features, near, own, other, masks)[:, :6]
    masks = masks[0][:, :6], masks[1][:, :5]
    alone = network(features[:, :6], near[:, :6, :5], own[:, :6], other[:, :5], masks)
    assert torch.allclose(padded, alone, atol=1e-5)


def test_a_merged_network_gives_the_mean_of_its_members():
    torch.manual_seed(1)
    members = [PieceNetwork(8), PieceNetwork(16)]
    states, features, near = (
        torch.rand(2, 1, 7, 4, 384),
        torch.rand(1, 7, FEATURES),
        torch.rand(1, 7, 7),
    )
    masks = (torch.ones(1, 7, dtype=torch.bool),) * 2
    first, second, merged = (
        network(features, near, *network.describe(states), masks)
        for network in (*members, merge(members))
    )
    assert torch.allclose(merged, (first + second) / 2, atol=1e-5)


@pytest.mark.parametrize(
    ("output", "source", "references", "degree"),
    [
        ("Sore throat", "Sore throat", [], 1),
        ("请按时服药。", "请按时服药。", [], 1),
        ("Fever", "Fever", ["Fiebre"], 1),
        ("New York", "New York", [], 0),
        ("10 mg", "10 mg", [], 0),
        ("https://example.org/flu-shots", "https://example.org/flu-shots", [], 0),
        ("El hospital central", "The central hospital", ["El hospital central"], 0),
        ("Llame al hospital central hoy", "Call the central hospital today", [], 0),
    ],
)
def test_copies_are_told_from_names_and_cognates(output, source, references, degree):
    assert copied(output, source, references) == degree
