"""Runs a student's file.

usage: driver.py FILE check
       driver.py FILE program
       driver.py FILE symbols|digits ANSWERS
"""

import json
import sys
import threading
import traceback

SITE_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, queue, random, re, string, sys
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
from builtins import *
"""
NAMES = ["nearestExit", "nearest_exit"]


def find_function(names):
    """A method comes with a new object, as on the site."""
    for name in NAMES:
        for value in list(names.values()):
            if isinstance(value, type) and hasattr(value, name):
                return getattr(value(), name)
        if name in names:
            return names[name]
    return None


def answer_cases(code, notation, answers_path):
    cases = [json.loads(line) for line in sys.stdin]
    names = {"__name__": "solution"}
    exec(SITE_IMPORTS, names)
    try:
        exec(code, names)
    except (Exception, SystemExit):
        # The student's own trial below the function may wait for input that it will not get here.
        if find_function(names) is None:
            raise
    if find_function(names) is None:
        raise NameError("the file defines no function called nearestExit")
    cells = ".+" if notation == "symbols" else [0, 1]
    with open(answers_path, "w", encoding="utf-8") as answers:
        for case in cases:
            maze = [[cells[cell] for cell in row] for row in case["maze"]]
            print(find_function(names)(maze, case["entrance"]), file=answers, flush=True)


def run(path, mode, answers_path=None):
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec")
    if mode == "program":
        sys.argv = [path]
        exec(code, {"__name__": "__main__", "__file__": path})
    elif mode != "check":
        answer_cases(code, mode, answers_path)


def run_and_report():
    global status
    try:
        run(*sys.argv[1:])
    except SystemExit as stop:
        status = stop.code
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        status = 1


status = 0
# The sites allow a recursion as deep as the largest maze.
sys.setrecursionlimit(100_000)
threading.stack_size(200 << 20)
worker = threading.Thread(target=run_and_report)
worker.start()
worker.join()
sys.exit(status)
