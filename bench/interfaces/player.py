"""The Python package's side of players.ts: each line names a method and its arguments."""

import json
import sys

from lanthorn import FrotzEnv


class Player:
    def open_game(self, story, seed):
        self.env = FrotzEnv(story, seed=seed)
        self.env.reset()

    def play(self, commands):
        return [self.env.step(command)[2] for command in commands][-1]

    def valid_actions(self):
        return self.env.get_valid_actions()

    def save_and_restore(self, times):
        for _ in range(times):
            self.env.set_state(self.env.get_state())


player = Player()
for line in sys.stdin:
    method, *arguments = json.loads(line)
    print(json.dumps(getattr(player, method)(*arguments)), flush=True)
