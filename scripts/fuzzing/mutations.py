"""Small changes to an input that often keep it well-formed, so that it reaches the checks behind the grammar."""

import random
import re
from array import array

import atheris

TOKEN = re.compile(
    rb'"[^"\n]*"|(?<=[\d?*\]])x|[%^@#!]?[A-Za-z_][\w.$-]*|[%^#]\d+|\d+\.\d*(?:[eE][-+]?\d+)?|\d+|->|\s+|.', re.S
)
NUMBERS = [b"%d" % n for n in (0, 1, 2, 3, 7, -1, -2, 64, 2**24, 2**31, 2**32, 2**63 - 1, 2**63, -(2**63), 2**64)]
NUMBERS += [b"9" * 4400, b"0x" + b"F" * 4000, b"1.0e999", b"0x7FC00000", b"?"]
TYPES = b"i0 i1 ui8 si64 i200 index f16 f80 none tensor<*xf32> tensor<0xi1> tensor<?xi8> tensor<f32> memref<*xf32>"
TYPES += b" memref<f32> vector<f32> vector<[2]xi1> complex<f32> tuple<> !a.b"
ODDITIES = [*TYPES.split(), b"() -> ()", b"[]", b"{}", b"()", b"unit", b'""', b'"\\FF"', b"array<i64>", b"dense<>"]


def kind_of(token: bytes) -> bytes:
    if re.fullmatch(rb"[su]?i\d+|b?f\d+|index", token):
        return b"type"
    if token[:1].isalpha():
        return b"x" if token == b"x" else b"op" if b"." in token else b"word"
    return b"number" if token[:1].isdigit() else token[:1]


def mutate_tokens(data: bytes, donor: bytes, rng: random.Random) -> bytes:
    """`data` with a few tokens changed, mostly for others of their kind so that it gets past the grammar."""
    tokens = TOKEN.findall(data) or [b" "]
    foreign = TOKEN.findall(donor) or [b" "]
    for _ in range(rng.choice((1, 1, 1, 1, 2, 3))):
        words = [i for i, token in enumerate(tokens) if kind_of(token) in (b"type", b"number", b"op", b"%", b"^", b"@")]
        at = rng.choice(words) if words and rng.random() < 0.8 else rng.randrange(len(tokens))
        old, end, choice = tokens[at], at + rng.randint(1, 8), rng.random()
        if choice < 0.75:
            pool = [token for token in rng.choice((tokens, tokens, foreign)) if kind_of(token) == kind_of(old)]
            if choice < 0.3 or not pool:
                pool = NUMBERS if old.isdigit() else TYPES.split() if kind_of(old) == b"type" else ODDITIES
            new = rng.choice(pool)
            everywhere = rng.random() < 0.5
            tokens = [new if i == at or (everywhere and token == old) else token for i, token in enumerate(tokens)]
        elif choice < 0.85:
            tokens[at:end] = [b" "]
        elif choice < 0.93:
            tokens[at:at] = tokens[at:end] * rng.choice((1, 1, 2, 100))
        else:
            start = rng.randrange(len(foreign))
            tokens[at:at] = foreign[start : start + end - at]
    return b"".join(tokens)


def mutate_instructions(data: bytes, rng: random.Random) -> bytes:
    """A SPIR-V binary with an instruction dropped, moved or changed, and its word counts still right."""
    words, at = array("I", data[: len(data) & ~3]), 5
    instructions = []
    while at < len(words) and (size := words[at] >> 16):
        instructions.append(words[at : at + size])
        at += size
    if not instructions:
        return data
    at = rng.randrange(len(instructions))
    chosen, other, choice = instructions[at], rng.choice(instructions), rng.random()
    if choice < 0.1:
        del instructions[at]
    elif choice < 0.2:
        instructions.insert(rng.randrange(len(instructions)), instructions.pop(at))
    elif choice < 0.3:
        chosen[0] = other[0]
    elif choice < 0.4:
        chosen[1:] = rng.choice((chosen[1:-1], chosen[1:] + other[-1:]))
    elif len(chosen) > 1:
        at = rng.randrange(1, len(chosen))
        chosen[at] = rng.choice((rng.choice(other), rng.randrange(40), chosen[at] + rng.randint(-3, 3))) & 0xFFFFFFFF
    for instruction in instructions:
        instruction[0] = len(instruction) << 16 | instruction[0] & 0xFFFF
    return data[:20] + b"".join(instructions)


def mutate_text(data: bytes, donor: bytes, max_size: int, rng: random.Random) -> bytes:
    return atheris.Mutate(data[:max_size], max_size) if rng.random() < 0.1 else mutate_tokens(data, donor, rng)


def mutate_bytes(data: bytes, max_size: int, rng: random.Random, alignment: int = 1) -> bytes:
    """Mostly, `data` with one number changed and all else in its place."""
    if not data or rng.random() < 0.5:
        return atheris.Mutate(data[:max_size], max_size)
    at = rng.randrange(0, len(data), alignment)
    new = bytes([rng.choice((0, 1, 255, data[at] ^ 1 << rng.randrange(8), rng.choice(data)))])
    new *= rng.choice((1, 1, 1, 4))
    return data[:at] + new + data[at + len(new) :]
