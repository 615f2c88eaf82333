"""Builds the C exports of many models into one program, for this machine or for a Cortex-M0 under QEMU."""

import re
import subprocess
from pathlib import Path

import httpx
import numpy as np

STRICT = [
    "-std=c99",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-pedantic",
    "-Wno-overlength-strings",
]
HOST = [
    "gcc",
    *STRICT,
    "-fsanitize=undefined,float-cast-overflow",
    "-fno-sanitize-recover=all",
]
CHIP = [
    "arm-none-eabi-gcc",
    *STRICT,
    "-Os",
    "-mcpu=cortex-m0",
    "-mthumb",
    "-ffreestanding",
    "-nostdlib",
]
QEMU = [
    "qemu-system-arm",
    "-M",
    "microbit",
    "-display",
    "none",
    "-serial",
    "none",
    "-monitor",
    "none",
    "-semihosting",
]
BOARD = Path(__file__).parent
MISSING = -(2**31)
ON_HOST = """
#include <stdio.h>
#define MEASURED(call) call
#define stack_taken() 0
#define show(x) printf("%.17g\\n", (double) (x))
"""


def run(*command):
    done = subprocess.run(
        [str(part) for part in command],
        capture_output=True,
        text=True,
        timeout=240,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[:3000]
    return done.stdout + done.stderr


def scales(source, which):
    listed = re.search(rf"^#define \w+_{which}_SCALES {{(.*)}}", source, re.MULTILINE)[
        1
    ]
    return np.array([float(scale) for scale in listed.split(",") if scale])


class Export:
    """A case's C under a prefix of its own, with its rows as C."""

    def __init__(self, case, index, numbers):
        self.case, self.name, self.fixed = case, f"M{index}", numbers == "fixed"
        self.source = case.get("/model.c", numbers=numbers, name=self.name).text
        if self.fixed:
            scaled = np.clip(
                np.rint(case.cells * scales(self.source, "INPUT")),
                MISSING + 1,
                -MISSING - 1,
            )
            self.rows = [
                ["INT32_MIN" if np.isnan(x) else str(int(x)) for x in row]
                for row in scaled
            ]
        else:
            self.rows = [
                ["NAN" if np.isnan(x) else f"{np.float32(x):.9e}f" for x in row]
                for row in case.cells
            ]

    def test(self):
        number, name = "int32_t" if self.fixed else "float", self.name
        rows = ",\n".join("{" + ", ".join([*row, "0"]) + "}" for row in self.rows)
        state = f"{name}_state state; {name}_reset(&state);" if self.case.memory else ""
        return f"""
            static void test_{name}(void) {{
                static const {number} rows[][{name}_INPUTS + 1] = {{{rows}}};
                {number} outputs[{name}_OUTPUTS];
                {state}
                for (int row = 0; row < {len(self.rows)}; row++) {{
                    MEASURED({name}_predict({"&state, " if state else ""}rows[row], outputs));
                    for (int i = 0; i < {name}_OUTPUTS; i++) show(outputs[i]);
                }}
                show(stack_taken());
            }}
            """

    def declarations(self):
        return self.source[: self.source.index("*outputs);")] + "*outputs);\n"

    def stated(self):
        """What the opening comment says of its size and of its error."""
        sizes = {"tables": "tables", "values": "RAM", "code": "code", "frames": "stack"}
        stated = {
            name: int(re.search(rf"(\d+) bytes of {word}", self.source)[1])
            for name, word in sizes.items()
        }
        return stated | {
            "error": re.search(r" \* On .*?(?= \*\n)", self.source, re.DOTALL)[0]
        }

    def real(self, integers):
        return np.where(
            integers == MISSING, np.nan, integers / scales(self.source, "OUTPUT")
        )


def fixed_exports(cases):
    """Those that the service gives, and the reasons for the others."""
    exports, refusals = [], []
    for index, case in enumerate(cases):
        try:
            exports.append(Export(case, index, "fixed"))
        except httpx.HTTPStatusError as refusal:
            assert refusal.response.status_code == 409, refusal.response.text
            refusals.append(
                {"id": case.id, "refused": refusal.response.json()["detail"]}
            )
    return exports, refusals


def program(exports, opening, folder):
    calls = "".join(f"test_{export.name}();" for export in exports)
    tests = "".join(export.test() for export in exports)
    file = folder / "program.c"
    file.write_text(f"{opening}{tests}int main(void) {{{calls} return 0;}}\n")
    return file


def split(numbers, exports):
    """Each export's outputs, and the stack that it took."""
    ends = np.cumsum([export.case.outputs.size + 1 for export in exports])
    assert len(numbers) == ends[-1]
    parts = zip(np.split(numbers, ends[:-1]), exports, strict=True)
    return [
        (part[:-1].reshape(export.case.outputs.shape), part[-1])
        for part, export in parts
    ]


def on_host(exports, folder):
    libraries = [] if exports[0].fixed else ["-lm"]
    opening = "".join(export.source for export in exports) + ON_HOST
    run(*HOST, program(exports, opening, folder), "-o", folder / "program", *libraries)
    return [
        outputs
        for outputs, _ in split(
            np.array(run(folder / "program").split(), dtype=float), exports
        )
    ]


def on_chip(exports, folder):
    """For each: its outputs, the flash that it takes with the routines that it links in, and the stack of a call."""
    image, objects, flashes = folder / "image.elf", [], []
    for export in exports:
        source = folder / f"{export.name}.c"
        source.write_text(export.source)
        objects.append(source.with_suffix(".o"))
        run(*CHIP, "-c", source, "-o", objects[-1])
        run(
            *CHIP,
            "-T",
            BOARD / "board.ld",
            objects[-1],
            "-o",
            image,
            f"-Wl,-e,{export.name}_predict",
            "-lgcc",
        )
        flash, data, zeroed = map(
            int, run("arm-none-eabi-size", image).splitlines()[1].split()[:3]
        )
        assert data == zeroed == 0
        flashes.append(flash)
    opening = (
        "".join(export.declarations() for export in exports)
        + f'#include "{BOARD / "board.c"}"\n'
    )
    run(
        *CHIP,
        "-O0",
        "-T",
        BOARD / "board.ld",
        program(exports, opening, folder),
        *objects,
        "-o",
        image,
        "-lgcc",
    )
    words = np.array(
        [int(word, 16) for word in run(*QEMU, "-kernel", image).split()], np.uint32
    ).view(np.int32)
    return [
        (outputs, flash, int(stack))
        for (outputs, stack), flash in zip(split(words, exports), flashes, strict=True)
    ]
