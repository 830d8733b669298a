"""Finds the tables of a page from its words and rules, with no form to say what they hold."""

from citebox.ocr.tables.right_to_left import find_tables

__all__ = ["find_tables"]
