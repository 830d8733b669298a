"""What the modules import. The layers themselves are held by import-linter, in `make lint`."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest


def loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split())


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside functions and under TYPE_CHECKING count too. A cycle raises an error that lists its modules."""
    graph = grimp.build_graph("citebox", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("citebox.cli.main", {"pydantic", "rich", "psycopg"}),
        ("citebox.cli.extract", {"jinja2", "openai", "weasyprint", "citebox.reports", "citebox.learning.learned"}),
        ("citebox.jobs.execution", {"onnx"}),
        ("citebox.system.processes", {"pydantic"}),
        ("citebox.system.typesetter", {"pydantic", "citebox.reports"}),
    ],
)
def test_an_entry_point_loads_nothing_slow_that_it_may_not_need(module, unwanted):
    assert not loaded_by(module) & unwanted
