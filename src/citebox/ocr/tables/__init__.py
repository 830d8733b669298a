"""Finds the tables of a page from its words and rules, with no form to say what they hold."""

from citebox.ocr.tables.finder import PageTables, find_tables

__all__ = ["PageTables", "find_tables"]
