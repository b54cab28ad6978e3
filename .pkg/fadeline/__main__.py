"""Runs the command line as `python -m fadeline`."""

from fadeline.app.cli import main

main()
