"""The diversity paper's Figures 3 to 5, from our runs."""

from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure
from PIL import Image
from service import Results

# A colour for each architecture or method, from Okabe and Ito's palette for colour-blind readers.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#777777"]
TITLES = {"trainError": "training error", "testError": "test error"}


def without_xor(study: Results) -> list[str]:
    """The paper draws no conclusion about generalisation from XOR's four rows, and leaves it out of its figures."""
    return [problem for problem in study.problems if problem != "xor"]


def learning_curves(study: Results, drawn: Results, file: Path) -> None:
    problems = without_xor(study)
    figure = Figure(figsize=(9, 2.1 * len(problems) + 0.6), layout="constrained")
    for problem, row in zip(problems, figure.subplots(len(problems), 2, sharex=True, sharey="row", squeeze=False)):
        for (measure, title), axes in zip(TITLES.items(), row):
            for method, style in [("S", "-"), ("C", "--")]:
                lines = [(study, "A1", ""), (study, "A2", ""), (study, "A3", ""), (drawn, "A3", " drawn")]
                for (source, architecture, note), colour in zip(lines, COLOURS):
                    curve = source.curve(problem, method + architecture)
                    axes.plot(
                        curve["x"], curve[measure]["mean"], style, color=colour, label=method + architecture + note
                    )
            axes.set_title(f"{problem}: {title}", fontsize="medium")
        row[0].set_ylim(bottom=0)
    save(figure, file, "generation")


def averaged_curves(study: Results, drawn: Results, orphans: Results, file: Path) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    methods = [
        ("SEDeeNN", study, "S"),
        ("CoDeeNN", study, "C"),
        ("SEDeeNN, A3 drawn", drawn, "S"),
        ("CoDeeNN, A3 drawn", drawn, "C"),
        ("CoDeeNN, no parents", orphans, "C"),
    ]
    for (measure, title), axes in zip(TITLES.items(), figure.subplots(1, 2, sharey=True)):
        for (label, source, prefix), colour in zip(methods, COLOURS):
            curves = [
                source.curve(problem, arm)
                for problem in without_xor(source)
                for arm in source.arms
                if arm.startswith(prefix)
            ]
            means = [fmean(errors) for errors in zip(*(curve[measure]["mean"] for curve in curves))]
            axes.plot(curves[0]["x"], means, color=colour, label=label)
        axes.set_title(title, fontsize="medium")
    figure.axes[0].set_ylim(bottom=0)
    save(figure, file, "generation")


def layer_change(study: Results, file: Path) -> None:
    problems = study.problems
    figure = Figure(figsize=(9, 4.8), layout="constrained")
    rows = figure.subplots(2, len(problems), sharex=True, sharey=True, squeeze=False)
    for method, row in zip(["SEDeeNN", "CoDeeNN"], rows):
        for problem, axes in zip(problems, row):
            for index, architecture in enumerate(["A1", "A2", "A3"]):
                layers = study.group(problem, method[0] + architecture)["layerChange"]["layers"]
                axes.errorbar(
                    [layer + 0.9 + index / 10 for layer in range(len(layers))],
                    [layer["mean"] for layer in layers],
                    [layer["high"] - layer["mean"] for layer in layers],
                    marker="o",
                    markersize=3,
                    linewidth=1,
                    color=COLOURS[index],
                    label=architecture,
                )
                axes.set_xticks(range(1, len(layers) + 1))
            axes.set_title(problem, fontsize="medium")
        row[0].set_ylabel(f"{method}\nchange per gene")
    figure.axes[0].set_ylim(bottom=0)
    save(figure, file, "connection layer")


def save(figure: Figure, file: Path, x_label: str) -> None:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e5e5e5")
    figure.supxlabel(x_label, fontsize="medium")
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(),
        loc="outside upper center",
        ncols=8 if len(figure.axes) > 2 else 3,
        frameon=False,
    )
    figure.savefig(file, dpi=90)
    # A palette makes the file a third of the size.
    Image.open(file).quantize(128, Image.Quantize.FASTOCTREE).save(file, optimize=True)
