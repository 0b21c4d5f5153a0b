"""Turns prompts into tokens, and the model's predictions into answers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from memorybank_server.models.base import Vectors
from memorybank_server.models.builtin.language import Answer, Prompt, Question
from memorybank_server.models.builtin.llama import Llama

_LONGEST_TOKEN_BYTES = 16


class PromptTooLong(Exception):
    pass


class Decoder:
    def __init__(self, folder: Path, llama: Llama) -> None:
        self._llama = llama
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        vocabulary = self._tokenizer.get_vocab()
        self._start, self._end = vocabulary["<|im_start|>"], vocabulary["<|im_end|>"]
        markers, alphabet = self._tokenizer.added_tokens, _byte_alphabet()
        self._spelling = {
            token: bytes(alphabet[character] for character in text)
            for text, token in vocabulary.items()
            if token not in markers
        }
        self._token = {spelling: token for token, spelling in self._spelling.items()}
        self._stops = lru_cache(self._find_stops)
        self.tokens_written = 0

    def encode(self, prompt: Prompt) -> list[int]:
        """Markers are added as ids and never read from text, so no text can forge one."""
        tokens: list[int] = []
        for index, message in enumerate(prompt):
            if index:
                tokens += [self._end, self._token[b"\n"]]
            role = ("assistant", "user")[index % 2] if index else "system"
            text = self._tokenizer.encode(
                f"{role}\n{message}", add_special_tokens=False, encode_special_tokens=True
            )
            tokens += [self._start, *text.ids]
        return tokens

    def states(self, prompts: Sequence[Prompt], layers: Sequence[int]) -> Vectors:
        return self._llama.states([self._fitting(prompt, 0) for prompt in prompts], layers)

    def answers(self, questions: Sequence[Question]) -> list[Answer]:
        """Writes all the answers side by side, taking the likeliest allowed token each time."""
        sequences = [self._fitting(each.prompt, each.most_tokens) for each in questions]
        options = [[option.encode() for option in each.options] for each in questions]
        written = [b""] * len(questions)
        scores = [0.0] * len(questions)
        answers: dict[int, Answer] = {}
        step = 0
        while unfinished := [
            n for n, each in enumerate(questions) if n not in answers and step < each.most_tokens
        ]:
            step += 1
            self.tokens_written += len(unfinished)
            predictions = self._llama.log_probabilities([sequences[n] for n in unfinished])
            for n, prediction in zip(unfinished, predictions, strict=True):
                token, score = self._choose(prediction, written[n], options[n], questions[n].stop)
                scores[n] += score
                if token is None:
                    answers[n] = Answer(written[n].decode(errors="replace"), scores[n])
                else:
                    sequences[n].append(token)
                    written[n] += self._spelling[token]
        return [answers.get(n, Answer("", score)) for n, score in enumerate(scores)]

    def _fitting(self, prompt: Prompt, spare: int) -> list[int]:
        tokens = self.encode(prompt)
        if len(tokens) + spare > self._llama.longest_sequence:
            raise PromptTooLong
        return tokens

    def _choose(
        self, prediction: Vectors, written: bytes, options: Sequence[bytes], stop: str
    ) -> tuple[int | None, float]:
        """The next token, or None to end the answer, and its log probability."""
        stops = self._stops(stop)
        ending = float(np.logaddexp.reduce(prediction[stops]))
        if not options:
            token = int(prediction.argmax())
            ends = token in stops or token not in self._spelling
            return (None, ending) if ends else (token, float(prediction[token]))
        choices: dict[int | None, float] = {}
        rests = {
            option[len(written) : len(written) + _LONGEST_TOKEN_BYTES]
            for option in options
            if option.startswith(written)
        }
        for rest in sorted(rests):
            if not rest:
                choices[None] = ending
            for length in range(len(rest)):
                if (allowed := self._token.get(rest[: length + 1])) is not None:
                    choices[allowed] = float(prediction[allowed])
        return max(choices.items(), key=lambda choice: choice[1], default=(None, ending))

    def _find_stops(self, stop: str) -> list[int]:
        pattern = re.compile(rb"[.,]?" + re.escape(stop.encode()))
        return [self._end, *(token for text, token in self._token.items() if pattern.match(text))]


def _byte_alphabet() -> dict[str, int]:
    """Byte-level vocabularies spell each byte as one printable character."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in printable]
    return {chr(byte): byte for byte in printable} | {
        chr(256 + index): byte for index, byte in enumerate(others)
    }
