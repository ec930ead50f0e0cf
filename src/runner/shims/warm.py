"""Loads a program once, and runs it for each case. The protocol is in process/server.rs.

A fork for each case leaves nothing behind, but takes far longer than a small case does. So a trusted
program runs in this very process, if it imports only modules that can be put back as they were.
"""

import atexit
import builtins
import gc
import os
import sys
import time
from types import CodeType

RESTORABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "fractions", "functools", "heapq"),
    *("itertools", "math", "operator", "re", "string", "sys", "typing"),
}
# Slow to import, and with no state that a fork could carry over but random seeds.
PRELOADED = {*RESTORABLE, "decimal", "numpy", "queue", "random", "scipy"}

ROLE, PATH, *ARGUMENTS = sys.argv[1:]
sys.path[0] = os.path.dirname(PATH)
PIPES = os.environ.pop("DPCHECK_PIPES")
with open(PATH, "rb") as source:
    CODE = compile(source.read(), PATH, "exec")


def imports(code: CodeType) -> "set[str]":
    """The packages that it imports, and its means of importing others unseen."""
    import dis

    steps = (step for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")
    own = {step.argval.partition(".")[0] for step in steps}
    inner = (imports(part) for part in code.co_consts if isinstance(part, CodeType))
    return own.union({"__import__", "exec"}.intersection(code.co_names), *inner)


def run_and_shut_down() -> int:
    """Does what the interpreter would. Any exception fails the run, and it is repeated cold."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=PATH, __builtins__=builtins, __annotations__={})
    sys.argv, exit_code = [PATH, *ARGUMENTS], 0
    if "numpy.random" in sys.modules:  # `random` does this by itself after a fork.
        sys.modules["numpy.random"].seed()
    try:
        exec(CODE, vars(main))  # noqa: S102
    except SystemExit as stop:
        if stop.code is not None and not isinstance(stop.code, int):
            raise
        exit_code = stop.code or 0
    except Exception as error:  # A validator's rejection is not repeated, so it says why here.
        os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
        raise
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    vars(main).clear()
    gc.collect()
    flush()
    return exit_code


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not stream.closed:
            stream.flush()


def run_in_a_fork() -> "tuple[int, float, int]":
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
    return status, usage.ru_utime + usage.ru_stime, peak


def run_here() -> "tuple[int, float, int]":
    os.write(starts, b"0\n")
    start, recursion_limit = time.process_time(), sys.getrecursionlimit()
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(spare_streams[number], number)  # The last run may have closed it.
        like = vars(sys)[name]
        stream = open(number, like.mode, -1, like.encoding, like.errors, "\n", False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    try:
        exit_code = run_and_shut_down()
    except BaseException:  # noqa: BLE001
        exit_code = 1
    for namespace, saved in namespaces:
        for added in namespace.keys() - saved.keys():
            del namespace[added]
        namespace.update(saved)
    vars(sys.modules["__main__"]).clear()
    gc.collect()
    sys.setrecursionlimit(recursion_limit)
    return exit_code % 256 << 8, time.process_time() - start, 0


shim = sys.modules["__main__"]
requests = os.open(f"{PIPES}/requests", os.O_RDONLY)
starts, ends = (os.open(f"{PIPES}/{name}", os.O_WRONLY) for name in ("starts", "ends"))
if ROLE == "trusted" and imports(CODE) <= RESTORABLE:
    run, modules = run_here, map(__import__, {"builtins", "sys", *imports(CODE)})
    namespaces = [(vars(module), dict(vars(module))) for module in modules]
    spare_streams = [os.dup(number) for number in range(3)]
else:
    run = run_in_a_fork
    for module in CODE.co_names:
        if module.partition(".")[0] in PRELOADED:
            try:
                __import__(module)
            except ImportError:  # The program will meet that itself, if it really imports it.
                pass
if hasattr(gc, "freeze"):
    gc.freeze()

while os.read(requests, 1):
    status, seconds, peak = run()
    os.write(ends, b"%d %d %d\n" % (status, seconds * 1e6, peak))
