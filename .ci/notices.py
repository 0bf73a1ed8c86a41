#!/usr/bin/env python3
"""Writes the notices of the data and the crates in the program and in each package. With --check, it only compares."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COPYRIGHT = re.compile(r"(?m)^[ \t]*Copyright (?:\([cC]\)|©|\d{4}).*$")

# Each file of notices, with the folder of its crate and the targets that it is built for.
PRODUCTS = {
    "src/cli/NOTICES.txt": (".", ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]),
    "bindings/python/NOTICES.txt": ("bindings/python", ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc"]),
    "bindings/web/NOTICES.txt": ("bindings/web", ["wasm32-unknown-unknown"]),
}


def cargo(folder: str, *arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT / folder, text=True)


def crates(folder: str, targets: list[str]) -> Iterator[tuple[str, str, Path]]:
    """The name, licence and source of each crate that is linked in."""
    tree = cargo(folder, "tree", "--edges=normal,no-proc-macro", "--prefix=none", *(f"--target={t}" for t in targets))
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    for package in json.loads(cargo(folder, "metadata", "--format-version=1"))["packages"]:
        if package["source"] and (package["name"], f"v{package['version']}") in linked:
            yield package["name"], package["license"], Path(package["manifest_path"]).parent


def notices_in(source: Path, licence: str) -> list[str]:
    """Where a crate offers a choice that includes the MIT licence, that is the one taken."""
    files = sorted(path for path in source.iterdir() if re.match("(?i)licen[cs]e|notice|copyright", path.name))
    mit = [path for path in files if "mit" in path.name.lower() and "AND" not in licence]
    texts = [path.read_text() for path in mit or files if path.is_file()]
    return texts or [f"Under the licence {licence}. The crate has no notice of its own."]


def notices(folder: str, targets: list[str]) -> str:
    data = [ROOT / "LICENSE", ROOT / "index/NOTICE.txt", *sorted(ROOT.glob("index/*/licenses/*.txt"))]
    # CC BY 4.0 asks for a link, not for its text.
    sections = [path.read_text().strip() for path in data if "CC-BY" not in path.name]
    # Crates whose notices differ only in their holders share one copy of the terms.
    holders: dict[str, set[str]] = defaultdict(set)
    terms: dict[str, str] = {}
    for name, licence, source in sorted(crates(folder, targets)):
        for text in notices_in(source, licence):
            body = COPYRIGHT.sub("", text).strip()
            key = " ".join(body.split())
            terms.setdefault(key, re.sub(r"\n{3,}", "\n\n", body))
            holders[key].add(" ".join([f"The crate {name}.", *map(str.strip, COPYRIGHT.findall(text))]))
    sections += ["\n".join([*sorted(holders[key]), "", body]) for key, body in terms.items()]
    lines = f"\n\n{'-' * 80}\n\n".join(sections).splitlines()
    return "".join(line.rstrip() + "\n" for line in lines)


def main() -> None:
    for name, (folder, targets) in PRODUCTS.items():
        text = notices(folder, targets)
        if "--check" not in sys.argv:
            (ROOT / name).write_text(text)
        elif (ROOT / name).read_text() != text:
            sys.exit(f"{name} is out of date; run `make notices`")


if __name__ == "__main__":
    main()
