"""Compiles the engine's hot modules with mypyc. The wheel's build hook, the tests and the benchmarks all use it.

python build_engine.py FOLDER    puts a compiled copy of the package in FOLDER, for PYTHONPATH
"""

import os
import random
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SOURCE = Path(__file__).resolve().parent / "src"
COMPILED = [
    *[f"kernel/{name}.py" for name in ("chance", "events", "game", "internals", "journal", "options", "state")],
    *[f"games/shadowfist/{folder}/**/[a-z]*.py" for folder in ("rules", "language", "greedy", "searching")],
    *[f"games/shadowfist/expert/{name}.py" for name in ("layers", "network", "raids", "standings", "weights")],
    "games/shadowfist/expert/instinct/[a-z]*.py",
    "games/shadowfist/entities/[a-z]*.py",
    "games/shadowfist/imagining.py",
    *[f"games/jyhad/rules/{folder}/[a-z]*.py" for folder in ("vocabulary", "model", "queries", "changes")],
    *[f"games/jyhad/rules/plays/{name}.py" for name in ("drafts", "paying", "playing", "prompts", "windows")],
    *[f"games/jyhad/rules/{folder}/[a-z]*.py" for folder in ("politics", "combat", "actions", "turn")],
    "games/jyhad/greedy/[a-z]*.py",
    *[f"games/jyhad/language/{name}.py" for name in ("choices", "flow", "giving", "grammar", "logic", "references")],
    "games/achroma/rules/[a-z]*.py",
]
MOST_COMPILERS = 8
# Each module's C begins with the declarations of all, which take longer to read than it does, so many are read as one.
UNIT_BYTES = 2_500_000
WHOLE_PROGRAM = "-flto=auto"  # lets one module's small functions be inlined in another
DIRECT_CALLS = "-fno-plt"  # into Python's own library, where half the time goes
PROFILING = "-fprofile-generate"
GCC_ONLY = "#ifdef __clang__\n#error Clang's profiles need a tool of their own\n#endif\n"
REHEARSAL_GAMES = 600
LONGEST_REHEARSED_GAME = 3_000  # decisions
# The language is most of the C, and profiling the rest of it would add a minute to the build.
NOT_PROFILED = ["games/shadowfist/language/**/[a-z]*.py"]
PROFILED_ALL_THE_SAME = [
    f"games/shadowfist/language/{name}.py"
    for name in (
        "core/filters",
        "core/numbers",
        "core/references",
        "select/card_choices",
        "select/card_descriptions",
        "select/cards_by_activity",
        "actions/damaging",
        "actions/on_cards",
        "actions/turning",
    )
]


def modules_matching(patterns, package):
    """A pattern that a move has left behind would silently slow the engine down, so it is an error."""
    found = []
    for pattern in patterns:
        paths = sorted(package.glob(pattern))
        if not paths:
            raise LookupError(f"No module of {package} matches {pattern}.")
        found += paths
    return found


def build(folder, optimise=True):
    """Returns the compiled files. Raises `CalledProcessError`, with the output, if it can't be done."""
    shutil.copytree(
        SOURCE / "teahouse", folder / "teahouse", ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True
    )
    # In a process of its own, since mypyc works in the current folder and exits when it fails.
    command = [sys.executable, __file__, "--here", "3" if optimise else "0"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    return sorted(path for path in (folder / "teahouse").rglob("*") if path.suffix in (".so", ".pyd"))


def rehearse(games):
    """Play as users will, so that the compiler can see what is hot. Nothing is installed yet, not even the games."""
    from teahouse.decks.reading import read_bundled_decks
    from teahouse.games.achroma.plugin import ACHROMA
    from teahouse.games.jyhad.plugin import JYHAD
    from teahouse.games.shadowfist.plugin import SHADOWFIST

    bundled = read_bundled_decks(SHADOWFIST)
    _play(SHADOWFIST, bundled + [_with_other_cards(bundled, seed) for seed in range(games // 20)], games, [2, 2, 2, 4])
    _play(JYHAD, read_bundled_decks(JYHAD), 2 + games // 20, [2, 4, 4, 5])  # its games are long
    _play(ACHROMA, read_bundled_decks(ACHROMA), 2 + games // 6, [2, 2, 3, 4])


def _with_other_cards(decks, seed):
    """A Shadowfist deck with half its titles swapped, since the compiler slights whatever no rehearsed card does."""
    from teahouse.games.shadowfist.cards import EVERY_VERSION
    from teahouse.games.shadowfist.catalogue import face_of
    from teahouse.kernel.setup import Deck, DeckEntry

    chooser = random.Random(seed)
    entries = {entry.title: entry for entry in chooser.choice(decks).entries}
    for entry in chooser.sample(list(entries.values()), len(entries) // 2):
        old = face_of(entry)
        new = chooser.choice([one for one in EVERY_VERSION if (one.type, one.factions) == (old.type, old.factions)])
        if new.title not in entries and new.is_foundation == old.is_foundation:
            del entries[entry.title]
            entries[new.title] = DeckEntry(new.title, entry.count, new.version)
    return Deck("rehearsal", tuple(entries.values()))


def _play(rules, decks, games, table_sizes):
    from teahouse.kernel.game import begin
    from teahouse.kernel.internals import state_of
    from teahouse.kernel.setup import Setup

    chooser = random.Random(1)

    def at_random(game):
        return chooser.choice(game.decision.options)

    def greedily(game):
        decision = game.decision
        if len(decision.options) == 1:
            return decision.options[0]
        state = state_of(game)
        return rules.rule_of_thumb(decision, lambda: rules.blank_hidden(state, decision) or state)

    for number in range(games):
        seats = tuple(chooser.sample(decks, chooser.choice(table_sizes)))
        setup = Setup(rules.name, seats, chooser.getrandbits(32))
        game = begin(rules, rules.start(setup), setup)
        state = state_of(game)
        encode = rules.entity_encoder(game.seats) if number % 12 == 0 and hasattr(rules, "entity_encoder") else None
        expertise = rules.expertise() if number % 15 == 2 else None
        instinct = expertise and expertise.instinct()
        for _ in range(LONGEST_REHEARSED_GAME):
            if (decision := game.decision) is None:
                break
            if encode:
                encode(state, decision.player, decision, decision.options[:100])
            if number % 30 == 1:  # as a search does
                rules.win_chances(state_of(game.imagine(decision.player, 0)))
            if instinct:
                expertise.win_chances(state)
                game.choose(instinct(decision, state))
            else:
                game.choose(greedily(game) if number % 3 == 1 else at_random(game))


def _can_link(compiler, flag, preamble=""):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text(preamble + "int probe(void) { return 0; }\n")
        command = [*compiler.linker_so, "-fPIC", flag, "probe.c", "-o", "probe.so"]
        return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def _join(sources, name):
    """Writes C files that include all of these between them, and returns their paths."""
    batches, size = [], UNIT_BYTES
    for source in map(Path, sources):
        if size >= UNIT_BYTES:
            batches.append([])
            size = 0
        batches[-1].append(source)
        size += source.stat().st_size
    units = [f"build/{name}_{number}.c" for number in range(len(batches))]
    for unit, batch in zip(units, batches, strict=True):
        Path(unit).write_text("".join(f'#include "{source.name}"\n' for source in batch))
    return units


def _precompile_python_header(compiler, flags):
    """Returns a folder to include. GCC takes the header from there if it can, and other compilers ignore it."""
    folder, header = Path("build/precompiled"), Path(sysconfig.get_path("include"), "Python.h")
    folder.mkdir(exist_ok=True)
    command = [*compiler.compiler_so, *flags, "-x", "c-header", header, "-o", folder / "Python.h.gch"]
    subprocess.run(command, capture_output=True)
    return str(folder)


def _free_at_once(folder):
    """mypyc gives every class CPython's trashcan, which writes to a header that an `acyclic` one doesn't have.

    It is there to free long chains of objects without deep recursion, and only a journal's pages make one.
    """
    for source in folder.rglob("__native_*.c"):
        if not source.name.endswith("journal.c"):
            source.write_bytes(re.sub(rb"(?m)^ *CPy_TRASHCAN_.*\n", b"", source.read_bytes()))


def _in_parallel(work, items):
    with ThreadPoolExecutor(min(MOST_COMPILERS, os.cpu_count() or 1)) as pool:
        return list(pool.map(work, items))


def _compile_here(level):
    import setuptools
    from mypyc.build import mypycify
    from setuptools.command.build_ext import build_ext

    class Build(build_ext):
        def build_extensions(self):
            if sys.platform == "win32":  # there the compiler sets itself up on first use, which threads would race for
                super().build_extensions()
                return
            engine, *shims = self.extensions
            self.force = True
            self.build_shims(shims)
            self.compile_files, self.compiler.compile = self.compiler.compile, self.compile_in_parallel
            generated = [source for source in engine.sources if Path(source).name.startswith("__native_teahouse")]
            hot = _join([source for source in generated if Path(source).name not in unprofiled], "hot")
            self.cold = _join([source for source in generated if Path(source).name in unprofiled], "cold")
            engine.sources = [*hot, *self.cold, *[source for source in engine.sources if source not in generated]]
            flags = []
            if level != "0" and _can_link(self.compiler, PROFILING, GCC_ONLY):
                self.build_with(engine, [PROFILING])
                # Without a profile the engine is only slower, so a failed rehearsal doesn't fail the build.
                if subprocess.run([sys.executable, "-B", __file__, "--rehearse", str(REHEARSAL_GAMES)]).returncode == 0:
                    flags += ["-fprofile-use", "-Wno-missing-profile"]
            flags += [flag for flag in (WHOLE_PROGRAM, DIRECT_CALLS) if level != "0" and _can_link(self.compiler, flag)]
            self.build_with(engine, flags)

        def build_shims(self, shims):
            """Each module has a few lines that load it from the engine. Reading Python.h is most of their cost."""
            flags = ["-O0", "-g0"]
            precompiled = _precompile_python_header(self.compiler, flags)
            for shim in shims:
                shim.extra_compile_args, shim.include_dirs = flags, [precompiled]
            self.build_extension(shims[0])  # it makes the folders, which threads would race for
            _in_parallel(self.build_extension, shims[1:])

        def build_with(self, extension, flags):
            # A fused multiply-add rounds otherwise than Python does, and a bot might then choose otherwise.
            self.flags = extension.extra_link_args = [*flags, "-ffp-contract=off", "-fvisibility=hidden"]
            self.build_extension(extension)

        def compile_in_parallel(self, sources, extra_postargs, **settings):
            """Setuptools compiles an extension's files one at a time."""

            def compile_one(source):
                flags = ["-O0"] if PROFILING in self.flags and source in self.cold else self.flags
                return self.compile_files([source], extra_postargs=[*extra_postargs, *flags], **settings)

            return [path for paths in _in_parallel(compile_one, sources) for path in paths]

    package = Path("teahouse")
    modules = [str(path) for path in modules_matching(COMPILED, package)]
    cold = set(modules_matching(NOT_PROFILED, package)) - set(modules_matching(PROFILED_ALL_THE_SAME, package))
    unprofiled = {f"__native_{'___'.join(path.with_suffix('').parts)}.c" for path in cold}  # as mypyc names them
    # What other packages' imports mean makes no difference to the C, and finding out takes most of a minute.
    flags = ["--ignore-missing-imports", "--follow-imports=silent", "--no-site-packages"]
    extensions = mypycify(
        flags + modules, opt_level=level, debug_level="0", multi_file=True, group_name="teahouse.engine"
    )
    _free_at_once(Path("build"))
    for extension in extensions:
        extension.include_dirs.append("build/teahouse")  # where mypyc puts the group's headers, and then doesn't look
    setuptools.setup(
        name="engine",
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": Build},
        script_args=["-q", "build_ext", "--build-lib", "."],
    )


if __name__ == "__main__":
    try:
        if sys.argv[1] == "--here":
            _compile_here(sys.argv[2])
        elif sys.argv[1] == "--rehearse":
            sys.path.insert(0, ".")
            rehearse(int(sys.argv[2]))
        else:
            build(Path(sys.argv[1]).resolve())
    except subprocess.CalledProcessError as error:
        sys.exit(error.stdout + error.stderr)
