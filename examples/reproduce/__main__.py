"""Reproduces both papers through a running Neurogrove, and writes the tables and figures of docs/reproduction.md.

    pip install "./clients/python[figures]"
    python examples/reproduce --inflammation diagnosis.data --glass1 glass1.dt

Experiments that the service already holds are not run again, so the script can be stopped and restarted.
"""

import argparse
from pathlib import Path

import diversity_paper
import netgen_paper
from service import Service

from neurogrove import Client


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", help="by default NEUROGROVE_URL or localhost:8080; NEUROGROVE_KEY holds any key")
    parser.add_argument("--inflammation", type=Path, help="UCI's diagnosis.data; without it, that problem is left out")
    parser.add_argument("--glass1", type=Path, help="PROBEN1's glass1.dt; without it, Glass has drawn splits")
    parser.add_argument("--out", type=Path, default=Path("target/reproduction"))
    parser.add_argument("--paper", choices=["diversity", "netgen"], help="only this one")
    parser.add_argument("--quick", action="store_true", help="two short runs of each arm, to try the script")
    arguments = parser.parse_args()

    service = Service(Client(arguments.url), arguments.quick)
    if arguments.inflammation:
        service.upload("inflammation", arguments.inflammation)
    if arguments.glass1:
        service.upload("glass1", arguments.glass1)
    out: Path = arguments.out
    out.mkdir(parents=True, exist_ok=True)
    if arguments.paper != "netgen":
        (out / "diversity.md").write_text(diversity_paper.reproduce(service, out), encoding="utf-8")
    if arguments.paper != "diversity":
        glass = "glass1" if arguments.glass1 else "glass"
        (out / "netgen.md").write_text(netgen_paper.reproduce(service, glass, out), encoding="utf-8")
    print(f"The tables and figures are in {out}")


if __name__ == "__main__":
    main()
