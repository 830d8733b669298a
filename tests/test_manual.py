"""The manual's links lead somewhere, and so do the pointers to it in the code."""

import re

import pytest

from tests.manual import DOCS, ROOT

PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
SOURCES = {".py", ".j2", ".js", ".css", ".yaml", ".sql", ".sh", ".txt"}


def prose_of(path):
    return re.sub(r"```.*?```", "", path.read_text("utf-8"), flags=re.S)


def anchors_of(path):
    headings = re.findall(r"^#+ (.+)", prose_of(path), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, start, folder):
    name, _, anchor = link.partition("#")
    target = folder / name if name else start
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_to_a_file_and_a_heading(path):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose_of(path))
    assert [link for link in links if not leads_somewhere(link, path, path.parent)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_source_file_that_a_page_names_exists(path):
    named = re.findall(r"`(?:python )?((?:[a-z_]+/)+\w+\.(?:py|j2|yaml|txt))`", prose_of(path))
    folders = (ROOT, ROOT / "src/citebox")
    assert [name for name in named if "NAME" not in name and not any((at / name).exists() for at in folders)] == []


def test_the_readme_lists_every_page():
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in prose_of(PAGES[0])] == []


def test_every_pointer_from_the_code_leads_to_a_page():
    files = (path for name in ("src", "tests", "scripts", "benchmarks") for path in (ROOT / name).rglob("*"))
    pointers = [
        (str(path.relative_to(ROOT)), link)
        for path in files
        if path.suffix in SOURCES
        for link in re.findall(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?", path.read_text("utf-8", errors="replace"))
    ]
    assert pointers
    assert [(name, link) for name, link in pointers if not leads_somewhere(link, None, ROOT)] == []
