"""Runs the script that it is given, with a far higher limit on recursion."""

import os
import runpy
import sys

DEPTH = 10**6
set_limit = sys.setrecursionlimit
set_limit(DEPTH)
vars(sys)["setrecursionlimit"] = lambda depth: set_limit(max(depth, DEPTH))

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
