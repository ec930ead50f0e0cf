"""Fails if a program cannot even start: for its syntax, or for a module that is missing here."""

import ast
import os
import sys
import traceback
from importlib.util import find_spec

PATH = sys.argv[1]
sys.path[0] = os.path.dirname(PATH)
with open(PATH, "rb") as source:
    TEXT = source.read()
try:
    compile(TEXT, PATH, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))

# Any other statement may change where modules are looked for, so only the opening imports count.
for statement in ast.parse(TEXT).body:
    if isinstance(statement, ast.Import):
        modules = [alias.name for alias in statement.names]
    elif isinstance(statement, ast.ImportFrom) and statement.module:
        modules = [statement.module]
    else:
        break
    for package in (module.partition(".")[0] for module in modules):
        if package not in sys.modules and find_spec(package) is None:
            sys.exit(f"{PATH}:{statement.lineno}: error: no module named {package!r}")
