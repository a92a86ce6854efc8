"""The package has no import cycle. Imports inside functions or under TYPE_CHECKING count too."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import kibic


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("kibic", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "kibic.live.autoplay" in imports["kibic.live.table"]
    # On a cycle this raises CycleError, which lists its modules.
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_import_hides_from_that_check_in_a_string():
    by_name = re.compile(r"""import_module\(\s*["']kibic""")
    files = Path(kibic.__file__).parent.rglob("*.py")
    assert [file.name for file in files if by_name.search(file.read_text(encoding="utf-8"))] == []
