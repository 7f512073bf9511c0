import os
import sys

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program sets it
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process compiles the program again
sys.dont_write_bytecode = False
