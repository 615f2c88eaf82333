"""netGEN: the four modes on three problems, and the check that longer training does not help."""

from pathlib import Path

from service import Json, Results, Service
from tables import paired, table, with_interval

MODES = ["fixedNet", "fixedTop", "fixedAct", "fixedNon"]
FINAL_EPOCHS = 20_000

# The paper's Tables 2 to 4, by mode: two measures on the validation rows, the same on the test rows, and the net.
TWO_SPIRALS = [
    ("0.7010", "0.4021", "0.7010", "0.4021", "16-64"),
    ("0.6701", "0.3402", "0.6598", "0.3196", "16-64"),
    ("0.8608", "0.7216", "0.8814", "0.7629", "14-122"),
    ("0.8505", "0.7010", "0.8351", "0.6701", "16-154"),
]
GLASS = [
    ("0.7407", "0.6365", "0.6038", "0.4151", "8-120"),
    ("0.7593", "0.6640", "0.6604", "0.5005", "8-120"),
    ("0.7778", "0.6891", "0.6604", "0.5023", "5-79"),
    ("0.7778", "0.6910", "0.6981", "0.5717", "6-105"),
]
MACKEY_GLASS = [
    ("0.2270", "0.1621", "0.2321", "0.1511", "20-150"),
    ("0.2463", "0.1874", "0.2380", "0.1400", "20-150"),
    ("0.2124", "0.1778", "0.2109", "0.1793", "not given"),
    ("0.2021", "0.2412", "0.2008", "0.2313", "19-207"),
]
FOR_CLASSES = {"Accuracy": "accuracy", "Kappa": "kappa"}
FOR_NUMBERS = {"Error": "NRMS", "MaxError": "largest error"}


def reproduce(service: Service, glass_dataset: str, out: Path) -> str:
    spec = service.preset("netgen-two-spirals")
    longer = [arm | {"name": f"{arm['name']} longer", "finalEpochs": FINAL_EPOCHS} for arm in spec["arms"]]
    spirals = service.run(spec | {"arms": spec["arms"] + longer, "repetitions": 10})
    glass = service.run(service.preset("netgen-glass") | {"problems": [{"dataset": glass_dataset}], "repetitions": 20})
    series = service.run(service.preset("netgen-mackey-glass") | {"repetitions": 6})

    best = glass.group(glass.problems[0], "fixedNon")["bestRun"]
    (out / "netgen-glass.svg").write_text(service.diagram(best["modelId"]), encoding="utf-8")
    drawn = f"The network drawn has {best['connections']} connections and a test error of {best['testError']:.3f}.\n"

    studies = [spirals, glass, series]
    cost = (f"The {sum(study.summary['runs'] for study in studies)} runs took "
            f"{sum(study.cpu_seconds for study in studies):.0f} CPU seconds.\n")
    return (beside("Table 2: Two Spirals", spirals, TWO_SPIRALS, FOR_CLASSES)
            + beside("Table 3: Glass", glass, GLASS, FOR_CLASSES)
            + beside("Table 4: Mackey-Glass", series, MACKEY_GLASS, FOR_NUMBERS)
            + contrasts(studies) + activations(studies) + longer_training(spirals) + drawn + cost)


def beside(title: str, study: Results, paper: list[tuple[str, str, str, str, str]], measures: dict[str, str]) -> str:
    columns = {part + suffix: f"{part.capitalize()} {name}"
               for part in ("validation", "test") for suffix, name in measures.items()}
    rows = []
    for mode, published in zip(MODES, paper):
        group = study.group(study.problems[0], mode)
        rows.append([mode, "paper", *published])
        rows.append(["", "ours", *(with_interval(group[measure]) for measure in columns),
                     f"{group['hiddenNeurons']['mean']:.0f}-{group['connections']['mean']:.0f}"])
    return table(f"{title}, {group['runs']} runs of each mode", ["Mode", "", *columns.values(), "Net"], rows)


def contrasts(studies: list[Results]) -> str:
    pairs = [("fixedNet", "fixedAct"), ("fixedTop", "fixedNon"), ("fixedNet", "fixedTop"), ("fixedAct", "fixedNon")]
    return table("Repetitions in which each mode had the lower test error", ["Problem", *map(" : ".join, pairs)], (
        [study.problems[0], *(paired(study.comparison(study.problems[0], "testError", *pair)) for pair in pairs)]
        for study in studies))


def activations(studies: list[Results]) -> str:
    return table("The commonest activations of the final networks", ["Problem", "fixedTop", "fixedNon"], (
        [study.problems[0], *(commonest(study.group(study.problems[0], mode)) for mode in ("fixedTop", "fixedNon"))]
        for study in studies))


def commonest(group: Json) -> str:
    counts: dict[str, int] = group["functions"]["nodeFunctions"]
    return ", ".join(f"{name} {counts[name] / sum(counts.values()):.0%}"
                     for name in sorted(counts, key=lambda name: -counts[name])[:4])


def longer_training(spirals: Results) -> str:
    problem = spirals.problems[0]
    return table(
        f"Two Spirals accuracy before and after training on to {FINAL_EPOCHS:,} epochs",
        ["Mode", "Training rows", "Test rows", "Test worse : better"],
        ([mode,
          *(f"{spirals.mean(problem, mode, measure):.3f} → {spirals.mean(problem, f'{mode} longer', measure):.3f}"
            for measure in ("trainAccuracy", "testAccuracy")),
          paired(spirals.comparison(problem, "testError", mode, f"{mode} longer"))] for mode in MODES))
