"""Turns prompts into tokens, and the model's predictions into answers."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from memorybank_server.models.base import Vectors
from memorybank_server.models.builtin.language import Answer, Prompt, Question
from memorybank_server.models.builtin.llama import Llama


class PromptTooLong(Exception):
    pass


class Decoder:
    def __init__(self, folder: Path, llama: Llama) -> None:
        self._llama = llama
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        vocabulary = self._tokenizer.get_vocab()
        self._start, self._end = vocabulary["<|im_start|>"], vocabulary["<|im_end|>"]
        self._stops = cache(self._find_stops)
        self.tokens_written = 0

    def encode(self, prompt: Prompt) -> list[int]:
        """Markers are added as ids and never read from text, so no text can forge one."""
        tokens: list[int] = []
        for index, message in enumerate(prompt):
            if index:
                tokens += [self._end, *self._tokens("\n")]
            role = ("assistant", "user")[index % 2] if index else "system"
            tokens += [self._start, *self._tokens(f"{role}\n{message}")]
        return tokens

    def states(self, prompts: Sequence[Prompt], layers: Sequence[int]) -> Vectors:
        return self._llama.states([self._fitting(prompt, 0) for prompt in prompts], layers)

    def answers(self, questions: Sequence[Question]) -> list[Answer]:
        """Writes all the answers side by side, taking the likeliest allowed token each time."""
        prompts = [self._fitting(each.prompt, each.most_tokens) for each in questions]
        spell = cache(self._tokens)
        options = [list(map(spell, each.options)) for each in questions]
        written: list[list[int]] = [[] for _ in questions]
        scores = [0.0] * len(questions)
        answers: dict[int, Answer] = {}
        while unfinished := [
            n
            for n, each in enumerate(questions)
            if n not in answers and len(written[n]) < each.most_tokens
        ]:
            self.tokens_written += len(unfinished)
            sequences = [prompts[n] + written[n] for n in unfinished]
            for n, odds in zip(unfinished, self._llama.log_probabilities(sequences), strict=True):
                token, score = self._choose(odds, options[n], self._stops(questions[n].stop))
                scores[n] += score
                if token is None:
                    answers[n] = Answer(self._tokenizer.decode(written[n]), scores[n])
                else:
                    written[n].append(token)
                    options[n] = [rest[1:] for rest in options[n] if rest[:1] == [token]]
        return [answers.get(n, Answer("", score)) for n, score in enumerate(scores)]

    def _tokens(self, text: str) -> list[int]:
        encoded = self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True)
        return list(encoded.ids)

    def _fitting(self, prompt: Prompt, spare: int) -> list[int]:
        tokens = self.encode(prompt)
        if len(tokens) + spare > self._llama.longest_sequence:
            raise PromptTooLong
        return tokens

    def _choose(
        self, odds: Vectors, options: Sequence[Sequence[int]], stops: list[int]
    ) -> tuple[int | None, float]:
        """The next token, or None to end the answer, and its log probability."""
        ending = float(np.logaddexp.reduce(odds[stops]))
        if not options:
            token = int(odds.argmax())
            return (None, ending) if token in stops else (token, float(odds[token]))
        allowed = dict.fromkeys(rest[0] if rest else None for rest in options)
        scored = [(each, ending if each is None else float(odds[each])) for each in allowed]
        return max(scored, key=lambda choice: choice[1])

    def _find_stops(self, stop: str) -> list[int]:
        """The markers, and the tokens that open with the character, after any punctuation."""
        (spelling,) = self._tokenizer.decode_tokens(self._tokens(stop))
        pattern = re.compile(f"[.,]?{re.escape(spelling)}")
        vocabulary = self._tokenizer.get_vocab()
        opening = [token for text, token in vocabulary.items() if pattern.match(text)]
        return [*self._tokenizer.added_tokens, *opening]
