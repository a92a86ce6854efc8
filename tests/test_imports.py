"""The package has no import cycle. Imports inside functions or under TYPE_CHECKING count too."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("kibic", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "kibic.live.autoplay" in imports["kibic.live.table"]
    # On a cycle this raises CycleError, which lists its modules.
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)
