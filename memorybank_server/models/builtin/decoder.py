"""Turns prompts into tokens, and the model's predictions into answers."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from memorybank_server.models.base import Vectors
from memorybank_server.models.builtin.language import Answer, Question
from memorybank_server.models.builtin.llama import Llama


class PromptTooLong(Exception):
    pass


class Decoder:
    def __init__(self, folder: Path, llama: Llama) -> None:
        self._llama = llama
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._start = self._tokenizer.get_vocab()["<|im_start|>"]
        self._stops = cache(self._find_stops)
        self.tokens_written = 0

    def encode(self, prompt: str) -> list[int]:
        """The marker is added as an id and never read from text, so no text can forge one."""
        return [self._start, *self._tokens(f"system\n{prompt}")]

    def states(self, prompts: Sequence[str], layers: Sequence[int]) -> Vectors:
        return self._llama.states([self._fitting(prompt, 0) for prompt in prompts], layers)

    def answers(self, questions: Sequence[Question]) -> list[Answer]:
        """Writes all the answers side by side, taking the likeliest allowed token each time."""
        prompts = [self._fitting(each.prompt, each.most_tokens) for each in questions]
        spell = cache(self._tokens)
        options = [list(map(spell, each.options)) for each in questions]
        written: list[list[int]] = [[] for _ in questions]
        answers: dict[int, Answer] = {}
        while unfinished := [
            n
            for n, each in enumerate(questions)
            if n not in answers and len(written[n]) < each.most_tokens
        ]:
            self.tokens_written += len(unfinished)
            sequences = [prompts[n] + written[n] for n in unfinished]
            for n, odds in zip(unfinished, self._llama.logits(sequences), strict=True):
                stops = self._stops(questions[n].stop)
                token = self._choose(odds, options[n], stops)
                if token is None:
                    ending = [stops[odds[stops].argmax()]]
                    answers[n] = Answer(*map(self._tokenizer.decode, (written[n], ending)))
                else:
                    written[n].append(token)
                    options[n] = [rest[1:] for rest in options[n] if rest[:1] == [token]]
        return [answers.get(n, Answer("")) for n in range(len(questions))]

    def _tokens(self, text: str) -> list[int]:
        encoded = self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True)
        return list(encoded.ids)

    def _fitting(self, prompt: str, spare: int) -> list[int]:
        tokens = self.encode(prompt)
        if len(tokens) + spare > self._llama.longest_sequence:
            raise PromptTooLong
        return tokens

    def _choose(
        self, odds: Vectors, options: Sequence[Sequence[int]], stops: list[int]
    ) -> int | None:
        """The next token, or None to end the answer."""
        if not options:
            token = int(odds.argmax())
            return None if token in stops else token
        ending = np.logaddexp.reduce(odds[stops])
        allowed = dict.fromkeys(rest[0] if rest else None for rest in options)
        return max(allowed, key=lambda each: float(ending if each is None else odds[each]))

    def _find_stops(self, stop: str) -> list[int]:
        """The markers, and the tokens that hold the character, which have no letter before it."""
        (spelling,) = self._tokenizer.decode_tokens(self._tokens(stop))
        holding = [token for text, token in self._tokenizer.get_vocab().items() if spelling in text]
        return [*self._tokenizer.added_tokens, *holding]
