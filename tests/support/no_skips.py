"""Turns every skip into a failure, so that a green run means that everything ran."""

import pytest


def _refuse_skip(report):
    if report.skipped:
        report.outcome = "failed"
        report.longrepr = f"Tests may not be skipped or expected to fail: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))
