"""Figures, which need Matplotlib."""

from collections.abc import Iterable
from itertools import product

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.figure import Figure

# Okabe and Ito's palette for colour-blind readers, without its yellow.
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"]
_STYLES = list(product(["-", "--", ":", "-."], _COLOURS))


def learning_curves(curves: pd.DataFrame, measures: Iterable[str] | None, by: str) -> Figure:
    curves = curves.dropna(subset="mean")
    if curves.empty:
        raise ValueError("No run has a generation yet.")
    known = list(curves["measure"].unique())
    measures = known if measures is None else list(measures)
    if unknown := [measure for measure in measures if measure not in known]:
        raise ValueError(f"There is no curve of {unknown[0]}. There are {', '.join(known)}.")
    problems, arms = list(curves["problem"].unique()), list(curves["arm"].unique())

    size = (1 + 4 * len(measures), 0.6 + 3 * len(problems))
    figure, panels = plt.subplots(len(problems), len(measures), figsize=size, squeeze=False, layout="constrained")
    lines = {}
    shown = curves[curves["measure"].isin(measures)]
    for (problem, measure, arm), curve in shown.groupby(["problem", "measure", "arm"], sort=False):
        panel = panels[problems.index(problem), measures.index(measure)]
        dashes, colour = _STYLES[arms.index(arm) % len(_STYLES)]
        (lines[arm],) = panel.plot(curve[by], curve["mean"], dashes, color=colour)
        panel.fill_between(curve[by], curve["low"], curve["high"], color=colour, alpha=0.15, linewidth=0)
        panel.set(title=_plain(problem), xlabel=by, ylabel=measure)
        panel.spines[["top", "right"]].set_visible(False)
    for panel in panels.flat:
        panel.set_visible(panel.has_data())
    figure.legend(lines.values(), map(_plain, lines), loc="outside upper center", ncols=4, frameon=False)
    # A notebook shows the figure that a cell gives, and would show an open one a second time.
    plt.close(figure)
    return figure


def _plain(name: str) -> str:
    """Matplotlib reads what stands between two dollar signs as a formula."""
    return name.replace("$", r"\$")
