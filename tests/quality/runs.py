"""Runs each evaluation against a server, and sums up what it found."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import mean, median

from rich.console import Console
from rich.progress import track

from tests.quality.cases import SCHEMA_ID, Case, Turn
from tests.quality.client import Client, OperationFailed, bank_config, topic_ids
from tests.quality.public import count_fields, evidence_recall, wrong_fields
from tests.quality.scoring import score

RECALL_DEPTHS = (3, 10)


def run_cases(client: Client, cases: Sequence[Case]) -> dict:
    client.reports.clear()
    right = defaultdict(lambda: defaultdict(list))
    totals = Counter()
    failures = []
    for case in _progress(cases, "Cases"):
        facts, profiles, errors = _play(client, case)
        result = score(case, facts, profiles)
        result.problems += errors
        right[case.kind]["english" if case.language == "en" else "other"].append(result.right)
        totals.update(
            new=len([fact for fact in facts if fact not in case.known]),
            invented=len(result.invented),
            true=len(case.keep),
            lost=len(result.lost),
        )
        if not result.right:
            failures.append(
                {
                    "id": case.id,
                    "tags": case.tags,
                    "problems": result.problems,
                    "facts": facts,
                    "profile": profiles.get(SCHEMA_ID, {}),
                }
            )
    return {
        "right": {
            kind: {group: _share(sum(marks), len(marks)) for group, marks in groups.items()}
            for kind, groups in right.items()
        },
        "invented_facts": _share(totals["invented"], totals["new"]),
        "true_memories_lost": _share(totals["lost"], totals["true"]),
        "per_window": _cost(client),
        "failures": failures,
    }


def run_sgd(client: Client, dialogues: Sequence[dict]) -> dict:
    client.reports.clear()
    totals = Counter()
    failures = []
    for dialogue in _progress(dialogues, "SGD"):
        turns = [Turn(turn["role"], turn["text"]) for turn in dialogue["turns"]]
        case = Case(dialogue["id"], "profiles", "en", [], [turns], schema=dialogue["schema"])
        _, profiles, errors = _play(client, case)
        profile = profiles.get(SCHEMA_ID, {})
        totals.update(count_fields(dialogue, profile))
        problems = [
            *errors,
            *(f"wrong value: {name}" for name in sorted(wrong_fields(dialogue, profile))),
            *(f"field left empty: {name}" for name in dialogue["stated"] if name not in profile),
        ]
        if problems:
            failures.append({"id": case.id, "problems": problems, "profile": profile})
    return {
        "precision": _share(totals["right"], totals["filled"]),
        "recall": _share(totals["recalled"], totals["stated"]),
        "per_window": _cost(client),
        "failures": failures,
    }


def run_locomo(client: Client, conversations: Sequence[dict]) -> dict:
    recalls = {depth: [] for depth in RECALL_DEPTHS}
    for conversation in _progress(conversations, "LoCoMo"):
        with client.bank({}) as bank:
            evidence = {
                client.create(bank, fact["fact"]): fact["evidence"]
                for fact in conversation["facts"]
            }
            for question in conversation["questions"]:
                # One search for each depth: a server may rank differently when asked for more.
                for depth, found in recalls.items():
                    names = client.search(bank, question["question"], depth)
                    cited = [evidence[name] for name in names]
                    found.append(evidence_recall(question["evidence"], cited))
    return {
        "questions": sum(len(conversation["questions"]) for conversation in conversations),
        **{f"recall@{depth}": round(mean(found), 3) for depth, found in recalls.items()},
    }


def _play(client: Client, case: Case) -> tuple[list[str], dict[str, dict], list[str]]:
    """The facts and profiles that a case ends with, and its failed generations."""
    errors = []
    with client.bank(bank_config(case)) as bank:
        for fact in case.known:
            client.create(bank, fact)
        for window in case.windows:
            try:
                client.generate(bank, window, topic_ids(case))
            except OperationFailed as error:
                errors.append(f"generation failed: {error}")
        return client.facts(bank), client.profiles(bank), errors


def _cost(client: Client) -> dict:
    reports = client.reports
    if not reports:
        return {}
    seconds = [report.duration.ToTimedelta().total_seconds() for report in reports]
    return {
        "model": ", ".join(sorted({report.model for report in reports})),
        "mean_events": round(mean(report.events_read for report in reports), 1),
        "mean_model_calls": round(mean(report.model_calls for report in reports), 1),
        "mean_input_tokens": round(mean(report.input_tokens for report in reports)),
        "mean_output_tokens": round(mean(report.output_tokens for report in reports)),
        "median_seconds": round(median(seconds), 2),
        "most_seconds": round(max(seconds), 2),
    }


def _share(count: int, total: int) -> dict:
    return {"count": count, "of": total, "share": round(count / total, 3) if total else None}


def _progress(items: Sequence, title: str) -> Iterable:
    return track(items, title, console=Console(stderr=True), transient=True)
