"""Loads a program once, and forks for each case. The protocol is in process/server.rs."""

import atexit
import gc
import os
import sys

# Slow to import, and with no state that a fork could carry over but random seeds.
STATELESS = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "fractions"),
    *("functools", "heapq", "itertools", "math", "numpy", "operator", "queue", "random", "re"),
    *("scipy", "string", "typing"),
}

PATH, *ARGUMENTS = sys.argv[1:]
PIPES = os.environ.pop("DPCHECK_PIPES")
with open(PATH, "rb") as source:
    CODE = compile(source.read(), PATH, "exec")


def run_and_shut_down() -> int:
    """Does what the interpreter would. Any exception fails the run, and it is repeated cold."""
    exit_code = 0
    if "numpy.random" in sys.modules:  # `random` does this by itself after a fork.
        sys.modules["numpy.random"].seed()
    try:
        exec(CODE, vars(main))  # noqa: S102
    except SystemExit as stop:
        if stop.code is not None and not isinstance(stop.code, int):
            raise
        exit_code = stop.code or 0
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    vars(main).clear()
    gc.collect()
    flush()
    return exit_code


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__):
        if stream is not None and not stream.closed:
            stream.flush()


for module in CODE.co_names:
    if module.partition(".")[0] in STATELESS:
        try:
            __import__(module)
        except ImportError:  # The program will meet that itself, if it really imports it.
            pass
shim, main = sys.modules["__main__"], type(sys)("__main__")
vars(main).update(__file__=PATH, __builtins__=sys.modules["builtins"], __annotations__={})
sys.modules["__main__"], sys.argv = main, [PATH, *ARGUMENTS]
requests = os.open(f"{PIPES}/requests", os.O_RDONLY)
starts, ends = (os.open(f"{PIPES}/{name}", os.O_WRONLY) for name in ("starts", "ends"))
if hasattr(gc, "freeze"):
    gc.freeze()

while os.read(requests, 1):
    child = os.fork()
    if child == 0:
        try:
            os.setpgid(0, 0)
            for pipe in (requests, starts, ends):
                os.close(pipe)
            os._exit(run_and_shut_down())
        finally:
            os._exit(1)
    try:  # The group must exist before it is named, whichever process runs first.
        os.setpgid(child, child)
    except OSError:  # The child has made it, and moved on.
        pass
    os.write(starts, b"%d\n" % child)
    _, status, usage = os.wait4(child, 0)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    os.write(ends, b"%d %d %d\n" % (status, (usage.ru_utime + usage.ru_stime) * 1e6, peak))
