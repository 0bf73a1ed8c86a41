#!/usr/bin/env python3
"""Holds wordpath open, and has it judge players' answers."""

import json
import shlex
import subprocess
from typing import Any


class Judge:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            ["wordpath", "--format", "json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def ask(self, command: str, player_text: str) -> Any:
        assert self.process.stdin and self.process.stdout
        # After `--`, in quotes and on one line, a player's text can be neither an option nor a second command.
        print(command, "--", shlex.quote(" ".join(player_text.split())), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


if __name__ == "__main__":
    judge = Judge()
    print(judge.ask("check ladder --from cold --to warm", "cold cord card ward warm"))
    print(judge.ask("check ladder --from cold --to warm", "cold word warm")["reason"])
    print(judge.ask("check grid --board tdg/aey/sil", "easily tail dog")["faults"])
