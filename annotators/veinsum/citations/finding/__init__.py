"""Finds the sentences in which other papers cite a work."""
