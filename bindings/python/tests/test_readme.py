import re
import subprocess
import sys
from pathlib import Path

import wordpath


def test_the_readmes_game_is_played_to_its_end():
    source = re.search(r"```python\n(.*?)```", (Path(__file__).parents[1] / "README.md").read_text(), re.S)[1]
    ladder = wordpath.Engine().generate_ladder(daily="2027-01-31")[0]["ladder"]
    moves = "\n".join(["zzzz", "hint", *ladder[1:]]) + "\n"
    out = subprocess.check_output([sys.executable, "-c", source, "2027-01-31"], input=moves, text=True)
    assert '"zzzz" is not in' in out and "Try " in out
    assert out.endswith(f"Solved in {len(ladder) - 1} steps.\n")
