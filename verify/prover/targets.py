"""The gadgets and kits that some paths, or the results of earlier calls, name."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING

from gadgets.errors import InputError, Place
from gadgets.files import KIT_SUFFIX, SUFFIXES, find_files, is_rule, locate
from gadgets.model.gadget import Gadget
from verify.checks.loading import GadgetSource, as_gadget
from verify.prover.verdict import Run, Verdict

if TYPE_CHECKING:
    from gadgets.formats.kit_file import KitFile

Target = str | Gadget | InputError  # a path to load, a loaded gadget, or why a path gave none


def is_kit(target: "Target | KitFile") -> bool:
    """Whether it is a `.kit` file, or the error from one."""
    if isinstance(target, Gadget):
        return False
    file = target if isinstance(target, str) else target.file or ""
    return file.lower().endswith(KIT_SUFFIX)


class Targets:
    """The gadgets under some paths, each once and in a fixed order, and then the kits.

    A kit that is named is always among them; one in a folder or a run only `with_kits`. `with_rules`, a rule file that
    is named is read, and is among them only if it has a mistake. One in a folder is read by the gadgets that name it.
    """

    def __init__(self, sources: Sequence[GadgetSource], with_kits: bool = False, with_rules: bool = False) -> None:
        if not sources:
            raise InputError("name a gadget file or a folder")
        named = list(_named(sources, with_kits))
        self.rule_files: list[str] = []
        if with_rules:
            named = list(self._without_sound_rules(named))
        self.given = [one if isinstance(one, str) else one.file or "" for one in named]
        suffixes = (*SUFFIXES, KIT_SUFFIX) if with_kits else SUFFIXES
        self.all = sorted(_targets(named, suffixes), key=is_kit)
        self.files = [target if isinstance(target, str) else target.file or "" for target in self.all]

    def _without_sound_rules(self, named: Iterable[Target]) -> Iterator[Target]:
        for one in named:
            if not (isinstance(one, str) and is_rule(one)) or os.path.isdir(one):
                yield one
                continue
            from gadgets.formats.rule_file import load_rule  # noqa: PLC0415 (slow to import)

            try:
                load_rule(one)
                self.rule_files.append(one)
            except InputError as error:
                yield error

    def mirrored(self) -> list[str]:
        """For each gadget, its path within an output folder."""
        from verify.runtime.output import mirrored  # noqa: PLC0415 (slow to import)

        return mirrored(self.files, self.given)

    @cached_property
    def absent(self) -> list[str]:
        """The paths that name no file. A typing mistake must not change an output folder."""
        pairs = zip(self.files, self.all, strict=True)
        return [file for file, target in pairs if not isinstance(target, Gadget) and not os.path.isfile(locate(file))]


def _named(sources: Iterable[GadgetSource], with_kits: bool) -> Iterator[Target]:
    for source in sources:
        if isinstance(source, Run):
            yield from map(_again, source.verdicts if with_kits else source.gadgets)
        elif isinstance(source, str | os.PathLike):
            yield os.fspath(source)
        else:
            yield as_gadget(source)


def _again(verdict: Verdict) -> Target:
    """An unusable gadget stays so. It may have come from text, and then a file of its name is another gadget."""
    if verdict.status == "error":
        finding = verdict.findings[0]
        return InputError(finding.message, Place(verdict.file, finding.line, finding.column))
    return verdict.gadget or verdict.file


def _targets(named: Iterable[Target], suffixes: tuple[str, ...]) -> Iterator[Target]:
    seen = set()
    real_folder = cache(os.path.realpath)
    for one in named:
        if not isinstance(one, str):
            yield one
            continue
        try:
            for file in find_files(one, suffixes=suffixes):
                on_disk = real_folder(os.path.dirname(locate(file))), os.path.basename(file)
                if on_disk not in seen:
                    seen.add(on_disk)
                    yield file
        except InputError as error:
            yield error
