"""The two promises: what a release stored still opens, and what its docs showed still works.

These tests outlast any reshaping of the code, so they use only what users use: the command, HTTP,
the socket, a browser and `deadringer.__all__`. A release's folder never changes.
"""
