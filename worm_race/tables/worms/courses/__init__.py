"""Choosing a course, and laying one out."""
