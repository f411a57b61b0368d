"""The command-line parser that every script starts from."""

import argparse


def script_parser(docstring):
    """Returns a parser whose `--help` shows the script's docstring as it is written."""
    return argparse.ArgumentParser(description=docstring, formatter_class=argparse.RawDescriptionHelpFormatter)
