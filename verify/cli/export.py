import sys
from argparse import ArgumentParser, Namespace

from gadgets.files import write_file
from verify.cli.terminal import Progress
from verify.commands.export import FORMATS, exported
from verify.results import YES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--to", choices=FORMATS, required=True)
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")


def run(args: Namespace, progress: Progress) -> int:
    content = exported(args.file, args.to)
    if args.output:
        write_file(args.output, content)
    else:
        progress.stop()
        sys.stdout.buffer.writelines(chunk.encode() for chunk in content)
    return YES
