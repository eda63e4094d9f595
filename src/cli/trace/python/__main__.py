"""What `mazescope trace` starts. Every Python must be able to read this file, to be told its age."""

import os
import sys

OLDEST = (3, 10)
if sys.version_info < OLDEST:
    sys.exit("This is Python " + sys.version.split()[0] + ".")

# Our modules are compiled anew each time, and leave nothing in the folder that they are installed in.
writes_bytecode, sys.dont_write_bytecode = not sys.dont_write_bytecode, True
own_path = sys.path[1:]
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "..", "..", "programs", "python"))
from mazescope_trace import trace  # noqa: E402

sys.path[:], sys.dont_write_bytecode = own_path, not writes_bytecode
trace(sys.argv[1], sys.argv[2:])
