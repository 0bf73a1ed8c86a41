#!/usr/bin/env python3
"""Draws ratios.svg from the table of ratios in performance.md."""

import re
from html import escape
from pathlib import Path

HERE = Path(__file__).resolve().parent
LABELS, BARS, ROW, TOP = 320, 400, 28, 48

table = re.findall(r"^\| (.+?) \| .+ ms \| .+ ms \| ([\d.]+)× \|$", (HERE / "performance.md").read_text("utf-8"), re.M)
scale = BARS / max(float(ratio) for _, ratio in table)
width, height = LABELS + BARS + 70, TOP + ROW * len(table) + 12
shapes = [
    f'<rect width="{width}" height="{height}" rx="10" fill="#fbfaf7"/>',
    f'<text x="{LABELS}" y="28" font-weight="bold">Times as fast as a plain solver</text>',
]
for row, (work, ratio) in enumerate(table):
    y, length = TOP + ROW * row, round(float(ratio) * scale)
    shapes += [
        f'<text x="{LABELS - 10}" y="{y + 14}" text-anchor="end">{escape(work)}</text>',
        f'<rect x="{LABELS}" y="{y}" width="{length}" height="18" rx="3" fill="#0b7a75"/>',
        f'<text x="{LABELS + length + 6}" y="{y + 14}">{ratio}×</text>',
    ]
style = 'font-family="sans-serif" font-size="14" fill="#1f2933"'
opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {style}>'
(HERE / "ratios.svg").write_text("\n".join([opening, *shapes, "</svg>\n"]), "utf-8")
