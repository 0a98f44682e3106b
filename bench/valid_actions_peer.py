"""Times Jericho's get_valid_actions at one state for each line of JSON on the input."""

import json
import os
import sys
import tempfile
import time

import jericho
import jericho.util

# Jericho prints its warnings, which would pass for answers.
answers = os.fdopen(os.dup(1), "w")
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

jericho.util.extract_objs("Load spaCy's model before any clock starts.")

# Jericho tries "save" among its candidates, which writes to the working directory.
scratch = tempfile.TemporaryDirectory()
os.chdir(scratch.name)

for line in sys.stdin:
    request = json.loads(line)
    env = jericho.FrotzEnv(request["path"], seed=request["seed"])
    env.reset()
    for command in request["commands"]:
        env.step(command)
    start = time.process_time()
    env.get_valid_actions(use_parallel=False)
    print(json.dumps((time.process_time() - start) * 1000), file=answers, flush=True)
    env.close()
