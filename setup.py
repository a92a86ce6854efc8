"""Compiles the engine with mypyc where there is a C compiler, and installs plain Python where not."""

import os
import runpy
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.dist import Distribution

engine = runpy.run_path(str(Path(__file__).parent / "src/kibic/compiled.py"))


def can_compile() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(probe)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:  # Each platform's compiler fails in its own way.
            print(f"No C compiler ({error}): the engine stays plain Python.", file=sys.stderr)
            return False
    return True


class BuildAfresh(build_ext):
    """Leaves no earlier build's modules beside this one's."""

    def run(self) -> None:
        self.force = True
        for folder in [self.build_lib, *(["src"] if self.inplace else [])]:
            for stale in Path(folder, "kibic").rglob(f"*{EXTENSION_SUFFIXES[0]}"):
                stale.unlink()
        super().run()


def extensions() -> list[Extension]:
    if os.environ.get("KIBIC_ENGINE") == "plain" or sys.implementation.name != "cpython" or not can_compile():
        return []
    from mypyc.build import mypycify

    sources = [os.path.relpath(source) for source in engine["sources"]()]
    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--no-site-packages"]
    modules = mypycify(
        [*flags, *sources],
        debug_level="0",
        strip_asserts=True,
        group_name=f"kibic.{engine['library_name']()}",
    )
    if sys.platform.startswith("linux"):
        for module in modules:
            # Otherwise every call inside the library goes through a table, and none is inlined.
            module.extra_compile_args = [
                *module.extra_compile_args,
                "-fvisibility=hidden",
                "-fno-plt",
                "-finline-limit=200",
            ]
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildAfresh})
