"""The entry point."""

import argparse
import importlib
import io
import logging
import pkgutil
import sys
from collections.abc import Sequence

from cli import commands
from core import __version__
from core.errors import UserError


def build_parser(command: str = "") -> argparse.ArgumentParser:
    """With the name of a module in commands/, only that one is imported."""
    parser = argparse.ArgumentParser(prog="hrdesk", description="A self-hosted HR assistant.")
    parser.add_argument("--version", action="version", version=f"hrdesk {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [command] if command in names else names:
        importlib.import_module(f"{commands.__name__}.{name}").register(subparsers)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows would get a legacy code page
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    arguments = sys.argv[1:] if arguments is None else arguments
    options = build_parser(*arguments[:1]).parse_args(arguments)
    try:
        return int(options.run(options) or 0)
    except UserError as error:
        print(f"hrdesk: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"hrdesk: {error.filename or 'error'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
