"""`edit`: draw a gadget in the browser."""

import sys
from argparse import ArgumentParser, Namespace

from gadgets.errors import visible
from verify.answers.results import YES
from verify.cli import options
from verify.cli.terminal import Progress
from verify.editor.server import edit


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `edit`."""
    parser.add_argument("file", nargs="?", metavar="FILE", help="the gadget file to save to; it need not exist yet")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="the port to listen on (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the URL")
    options.add_time_limit(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Print the URL, and serve it until Ctrl-C. Then print the draft, if it would otherwise be lost."""
    progress.stop()
    with edit(args.file, port=args.port, browser=not args.no_browser, time_limit=args.time_limit) as editor:
        try:
            print(editor.url, flush=True)
            print("The editor is at this address until you press Ctrl-C.", file=sys.stderr)
            editor.wait()
        finally:
            if editor.unsaved:
                lines = map(visible, editor.text.splitlines())
                print("\nThis draft was not saved:\n", *lines, sep="\n", file=sys.stderr)
    return YES
