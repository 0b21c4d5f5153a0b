import signal

pytest_plugins = [
    "tests.support.no_skips",
    "tests.support.postgres",
    "tests.support.rest",
    "tests.support.server",
]


def pytest_configure():
    # A background job ignores Ctrl-C, and the programs that tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
