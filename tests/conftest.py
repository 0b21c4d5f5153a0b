pytest_plugins = [
    "tests.support.no_skips",
    "tests.support.postgres",
    "tests.support.rest",
    "tests.support.server",
]
