"""A script that turns into a program which is unprivileged and stops when its parent dies.

Usage: launcher.py PARENT_PID UID GID PROGRAM [ARGUMENT...]

These steps cannot run between fork and exec in the server, because it has threads.
"""

import ctypes
import os
import signal
import sys

_PR_SET_PDEATHSIG = 1


def main() -> None:
    parent, uid, gid = map(int, sys.argv[1:4])
    if uid != os.geteuid():
        os.setgroups([])
        os.setgid(gid)
        os.setuid(uid)
    # SIGINT is Postgres's fast, clean shutdown. A shell's background jobs start with it ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "linux":
        # After the change of user, which would clear it.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGINT)
    if os.getppid() == parent:
        os.execv(sys.argv[4], sys.argv[4:])


if __name__ == "__main__":
    main()
