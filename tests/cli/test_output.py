import sys

import pytest

from memorybank_server.cli.output import print_table


@pytest.mark.parametrize("width", range(30, 120, 7))
def test_no_window_cuts_an_id_short(width, monkeypatch, capsys):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", str(width))
    row = {"ID": "1234567890123456789", "TIME": "2026-03-01 09:30:00", "UNUSED": ""}
    print_table([row | {"MEMORY": "bees " * 40, "WHY": "蜜" * 40}])
    shown = capsys.readouterr().out
    assert row["ID"] in shown and row["TIME"] in shown and "UNUSED" not in shown
    assert (shown.count("bees"), shown.count("蜜")) == (40, 40)
