"""SEDeeNN and CoDeeNN: the main study in both readings of A3, seven layers, and CoDeeNN without its parents."""

from itertools import groupby
from pathlib import Path
from statistics import fmean

import figures
from service import Json, Results, Service, find
from tables import paired, table, with_interval

# The paper's Table 2: ranking by training error, by test error, largest RGC, and layer change from SA1 to CA3.
TABLE_2 = {
    "xor": ("SA1 SA2 SA3 CA1 CA2 CA3", "SA2 SA3 SA1 CA3 CA2 CA1", "CA3", "sss DDD"),
    "bar-circle": ("SA1 CA1 SA2 CA2 SA3 CA3", "SA1 CA1 SA2 CA2 CA3 SA3", "CA3", "ssD DDD"),
    "u-shape": ("SA2 SA1 CA1 CA2 SA3 CA3", "SA2 SA1 CA1 CA2 CA3 SA3", "CA3", "sss DDD"),
    "iris": ("CA1 SA1 CA2 SA2 CA3 SA3", "CA1 SA1 CA2 SA2 CA3 SA3", "SA2", "sDs DDD"),
    "inflammation": ("CA2 CA1 SA2 SA1 SA3 CA3", "CA1 SA2 CA2 SA1 CA3 SA3", "CA1", "sss DDD"),
}
A3 = ["SA3", "CA3"]
ERRORS = {"trainError": "training", "testError": "test"}

# The paper gives none of these numbers, so a claim that fails might do so only because of ours.
VARIANTS: dict[str, Json] = {
    "our defaults": {},
    "population 15": {"populationSize": 15},
    "population 150": {"populationSize": 150},
    "gene range 1": {"geneRange": 1},
    "gene range 5": {"geneRange": 5},
    "mutation rate 0.02": {"variation": {"mutationRate": 0.02}},
    "no least distance": {"trim": {"minDistance": 0}},
    "no crossover": {"variation": {"operators": ["mingling", "mutation", "differential"]}},
    "500 generations": {"generations": 500},
}


def reproduce(service: Service, out: Path) -> str:
    spec = service.preset("neural-diversity")
    study = service.run(spec)
    drawn = service.run(
        spec
        | {
            "name": "neural-diversity with A3's functions drawn",
            "continues": study.id,
            "arms": [arm | {"functionChoice": "drawn"} if arm["architecture"] == "A3" else arm for arm in spec["arms"]],
        }
    )
    orphans = service.run(
        spec
        | {
            "name": "neural-diversity without parents",
            "arms": [arm | {"keepParents": False} for arm in spec["arms"] if arm["algorithm"] == "codeenn"],
        }
    )
    deep = service.run(service.preset("deep-sanity"))
    varied = service.run(
        spec
        | {
            "name": "neural-diversity with other settings",
            "problems": [problem for problem in spec["problems"] if problem["dataset"] != "xor"],
            "arms": [
                arm | settings | {"name": f"{arm['name']} {variant}"}
                for variant, settings in VARIANTS.items()
                for arm in spec["arms"]
                if arm["name"] in ("SA1", "SA3")
            ],
        }
    )

    figures.learning_curves(study, drawn, out / "diversity-curves.png")
    figures.averaged_curves(study, drawn, orphans, out / "diversity-averaged.png")
    figures.layer_change(study, out / "diversity-layer-change.png")
    cost = f"The {study.summary['runs']} runs took {study.cpu_seconds:.0f} CPU seconds.\n"
    readings = {"evolved": study, "drawn": drawn}
    return "".join(
        [
            table_2(readings),
            errors(study, drawn),
            contrasts(study, drawn),
            averages(study, drawn, orphans),
            layers(study, drawn, orphans),
            seven_layers(deep),
            other_settings(varied),
            cost,
        ]
    )


def table_2(readings: dict[str, Results]) -> str:
    rows = []
    for problem in readings["evolved"].problems:
        rows.append([problem, "paper", *TABLE_2[problem]])
        for reading, study in readings.items():
            groups = {arm: study.group(problem, arm) for arm in study.arms}
            capacity = {arm: group["relativeGeneralisationCapacity"]["value"] or 0 for arm, group in groups.items()}
            largest = "all equal" if len(set(capacity.values())) == 1 else max(capacity, key=capacity.__getitem__)
            differ = "".join("D" if group["layerChange"]["layersDiffer"] else "s" for group in groups.values())
            rows.append(
                [
                    "",
                    reading,
                    *(ranking(study, problem, measure) for measure in ERRORS),
                    largest,
                    f"{differ[:3]} {differ[3:]}",
                ]
            )
    return table("Table 2", ["Problem", "", "By training error", "By test error", "Largest RGC", "Layer change"], rows)


def ranking(study: Results, problem: str, measure: str) -> str:
    places = find(study.summary["rankings"], problem=problem, measure=measure)["arms"]
    return " ".join("=".join(place["arm"] for place in tied) for _, tied in groupby(places, lambda p: p["rank"]))


def errors(study: Results, drawn: Results) -> str:
    columns = {arm: (study, arm) for arm in study.arms} | {f"{arm} drawn": (drawn, arm) for arm in A3}
    return table(
        "Mean errors at the last generation",
        ["Problem", "Rows", *columns],
        (
            [problem, part, *(f"{source.mean(problem, arm, measure):.3f}" for source, arm in columns.values())]
            for problem in study.problems
            for measure, part in ERRORS.items()
            if (problem, part) != ("xor", "test")
        ),
    )


def contrasts(study: Results, drawn: Results) -> str:
    diversity = [("SA1", "SA3"), ("CA1", "CA3")]
    columns = (
        {f"{a} : {b}": (study, a, b) for a, b in diversity}
        | {f"{a} : {b} drawn": (drawn, a, b) for a, b in diversity}
        | {"SA1 : CA1": (study, "SA1", "CA1")}
    )
    return table(
        "Repetitions won by each arm, with Holm's p",
        ["Problem", "Rows", *columns],
        (
            [
                problem,
                part,
                *(
                    paired(source.comparison(problem, measure, a, b), "adjustedPValue")
                    for source, a, b in columns.values()
                ),
            ]
            for problem in figures.without_xor(study)
            for measure, part in ERRORS.items()
        ),
    )


def averages(study: Results, drawn: Results, orphans: Results) -> str:
    problems = figures.without_xor(study)
    return table(
        "Means over the problems other than XOR",
        ["Arm", "Training error", "Its mean over all generations", "Test error", "CPU ms a run"],
        (
            [
                arm + note,
                f"{fmean(source.mean(p, arm, 'trainError') for p in problems):.3f}",
                f"{fmean(fmean(source.curve(p, arm)['trainError']['mean']) for p in problems):.3f}",
                f"{fmean(source.mean(p, arm, 'testError') for p in problems):.3f}",
                f"{1000 * fmean(source.mean(p, arm, 'cpuSeconds') for p in problems):.0f}",
            ]
            for source, arms, note in [
                (study, study.arms, ""),
                (drawn, A3, " drawn"),
                (orphans, orphans.arms, ", no parents"),
            ]
            for arm in arms
        ),
    )


def layers(study: Results, drawn: Results, orphans: Results) -> str:
    rows = []
    for label, source, prefix in [
        ("sedeenn", study, "S"),
        ("codeenn", study, "C"),
        ("sedeenn, A3 drawn", drawn, "S"),
        ("codeenn, A3 drawn", drawn, "C"),
        ("no parents", orphans, "C"),
    ]:
        changes = [group["layerChange"] for group in source.summary["groups"] if group["arm"].startswith(prefix)]
        means = [[layer["mean"] for layer in change["layers"]] for change in changes]
        rows.append(
            [
                label,
                *(f"{fmean(layer):.4f}" for layer in zip(*means)),
                *(
                    f"{sum(cases)} of {len(cases)}"
                    for cases in (
                        [bool(change["layersDiffer"]) for change in changes],
                        [mean[-1] == min(mean) for mean in means],
                        [max(mean) in mean[1:-1] for mean in means],
                    )
                ),
            ]
        )
    return table(
        "Mean layer change",
        ["Method", "Layer 1", "2", "3", "4", "Layers differ", "Last is least", "A middle one is most"],
        rows,
    )


def seven_layers(deep: Results) -> str:
    groups = deep.summary["groups"]
    return table(
        "Seven connection layers",
        ["Problem", "Training error", "Lowest of any run", "Test error"],
        (
            [
                group["problem"],
                with_interval(group["trainError"]),
                f"{group['trainError']['min']:.3f}",
                with_interval(group["testError"]),
            ]
            for group in groups
        ),
    )


def other_settings(varied: Results) -> str:
    rows = []
    for variant in VARIANTS:
        arms = [f"SA1 {variant}", f"SA3 {variant}"]
        changes = [varied.group(problem, arm)["layerChange"] for problem in varied.problems for arm in arms]
        rows.append(
            [
                variant,
                *(
                    f"{fmean(varied.mean(problem, arm, measure) for problem in varied.problems):.3f}"
                    for measure in ERRORS
                    for arm in arms
                ),
                f"{sum(bool(change['layersDiffer']) for change in changes)} of {len(changes)}",
            ]
        )
    return table(
        "SEDeeNN with other settings, as means over the problems other than XOR",
        ["Settings", "SA1 training", "SA3 training", "SA1 test", "SA3 test", "Layers differ"],
        rows,
    )
