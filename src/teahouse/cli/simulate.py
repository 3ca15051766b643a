"""`teahouse simulate`"""

import signal
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import MofNCompleteColumn, Progress

from teahouse._api import fresh_seed, write_record
from teahouse.arena.matches import Match, Outcome, play_matches
from teahouse.arena.standings import Standings
from teahouse.arena.workers import WorkersLost, usable_cores
from teahouse.bots.players import bot_names
from teahouse.cli import common
from teahouse.cli.common import err, out, plain
from teahouse.decks.files import write_bytes
from teahouse.decks.formats import format_given, format_in
from teahouse.decks.reading import load_deck
from teahouse.interfaces.decks import for_decks
from teahouse.interfaces.formats import with_format
from teahouse.kernel.about import About, Player
from teahouse.kernel.errors import InputError
from teahouse.kernel.intervals import wilson
from teahouse.kernel.options import seat_name
from teahouse.kernel.registry import rules_of
from teahouse.kernel.setup import Setup

_MOST_DECKS = 200
_MOST_ERRORS_SHOWN = 3
_BOTS_HELP = "greedy, random, search, search:200, expert or mymodule:MyBot. One for all, or one a deck with commas."


def simulate(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help="A file or a bundled deck for each seat.")],
    games: Annotated[int, typer.Option(min=1, help="How many games; in a round robin, for each pair.")] = 100,
    seed: common.SeedOption = None,
    bots: Annotated[str, typer.Option(help=_BOTS_HELP)] = "greedy",
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes.", show_default="all cores")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    round_robin: Annotated[bool, typer.Option("--round-robin", help="Each pair of decks plays duels.")] = False,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an HTML report there.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each game's record there.")] = None,
    format_name: common.FormatOption = None,
    option: common.SettingsOption = None,
    open_decks: common.OpenDecksOption = False,
    _cards: common.CardsOption = None,
    game: common.GameOption = "shadowfist",
    as_json: common.JsonOption = False,
) -> None:
    """Bots play many games. The first player rotates."""
    rules = rules_of(game)
    if round_robin and not 2 <= len(decks) <= _MOST_DECKS:
        raise InputError(f"A round robin needs 2 to {_MOST_DECKS} decks, not {len(decks)}.")
    if not round_robin and len(decks) > rules.most_seats:
        raise InputError(
            f"{game} needs {rules.fewest_seats} to {rules.most_seats} decks, one a seat, not {len(decks)}. "
            "For a field of decks, add --round-robin."
        )
    options = common.settings_from(option)
    format = format_given(for_decks(game), format_name) or format_in(for_decks(game), options)
    lists = tuple(load_deck(for_decks(game), deck, format) for deck in decks)
    setup = Setup(game, lists, fresh_seed() if seed is None else seed, None, open_decks, with_format(options, format))
    report = report or (Path(f"round-robin-{setup.seed}.html") if round_robin else None)
    names = tuple(bot_names(bots, len(decks), trusted=True))
    field = Match(setup, names, keep_records=record is not None, trusted=True, track_cards=report is not None)
    if report is not None:
        _check_report_path(report)
    run = _Run(Standings(field, round_robin), games, record)
    status = run.play(jobs or usable_cores(), cluster)
    if as_json:
        common.print_json(_as_data(run.standings, run.seconds))
    else:
        _print(run.standings, run.seconds)
    if report is not None:
        _write_report(report, run)
    raise typer.Exit(status)


class _Run:
    def __init__(self, standings: Standings, games: int, folder: Path | None) -> None:
        self.standings = standings
        self.games = games
        self.planned = games * len(standings.tables)
        self.seconds = 0.0
        self._folder = folder
        self._errors: set[str] = set()

    def play(self, jobs: int, cluster: str | None) -> int:
        """Returns the exit status. Whatever cuts a run short, the games that have come in stand."""
        began, status = time.perf_counter(), 0
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        outcomes = play_matches(self.standings.matches(), self.games, jobs, cluster)
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # as a job queue's time limit sends
        try:
            with closing(outcomes), Progress(*columns, console=err, redirect_stdout=False) as progress:
                bar = None
                for place, outcome in outcomes:
                    bar = progress.add_task("Playing", total=self.planned) if bar is None else bar
                    self._keep(place, outcome)
                    progress.advance(bar)
        except KeyboardInterrupt:
            status = common.INTERRUPTED
        except WorkersLost as error:
            err.print(plain(error))
            status = common.UNUSABLE_INPUT
        finally:
            signal.signal(signal.SIGTERM, before)
        self.seconds = time.perf_counter() - began
        if self.standings.total.unfinished:
            err.print(f"The records of the unfinished games are in {plain(self._folder)}.")
        return status

    def _keep(self, place: int, outcome: Outcome) -> None:
        standings = self.standings
        table = "".join(f"{entrant + 1}-" for entrant in standings.tables[place]) if standings.round_robin else ""
        name = f"game-{standings.field.setup.seed}-{table}{outcome.number + 1:05}.json"
        if outcome.record is not None:
            self._folder = _folder(self._folder)
            bots = [standings.field.bots[entrant] for entrant in standings.tables[place]]
            about = About([Player(f"The {bot} bot", bot) for bot in bots])  # undated, so a seed gives the same files
            write_record(outcome.record | about.as_data(), self._folder / name)
        if outcome.error and outcome.error not in self._errors and len(self._errors) < _MOST_ERRORS_SHOWN:
            self._errors.add(outcome.error)
            err.print(f"{name} is unfinished. {plain(outcome.error)}")
        standings.add(place, outcome)


def _folder(wanted: Path | None) -> Path:
    if wanted is None:
        return Path(tempfile.mkdtemp(prefix="teahouse-unfinished-"))
    try:
        wanted.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{wanted}: this can't be a folder for records: {error.strerror}.") from None
    return wanted


def _check_report_path(path: Path) -> None:
    """Before there are games to lose. The name's ending keeps a slip from overwriting a deck."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: the report's name must end in .html.")
    try:
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise InputError(f"{path}: it can't be written: {error.strerror}.") from None


def _write_report(path: Path, run: _Run) -> None:
    from teahouse.arena.report import html_report

    write_bytes(path, html_report(run.standings, run.planned).encode(errors="replace"))
    err.print(f"The report is in {plain(path)}.")


def _as_data(standings: Standings, seconds: float) -> dict[str, Any]:
    total = standings.total
    data = {
        "games": total.games,
        "wins": total.wins,
        "draws": total.draws,
        "unfinished": total.unfinished,
        "decisions": total.decisions,
        "seconds": round(seconds, 3),
        "seed": standings.field.setup.seed,
        "endings": dict(total.endings.most_common()),
    }
    if standings.round_robin:
        data["matchups"] = [
            {"decks": list(table), "games": tally.games, "wins": tally.wins}
            for table, tally in zip(standings.tables, standings.tallies, strict=True)
        ]
    return data


def _print(standings: Standings, seconds: float) -> None:
    total, decks = standings.total, standings.field.setup.decks
    for rank, place in enumerate(standings.ranking() if standings.round_robin else range(len(decks)), 1):
        entrant, wins = standings.entrants[place], total.wins[place]
        label, name = (f"{rank:>2}", entrant.name) if standings.round_robin else (seat_name(place), decks[place].name)
        who, (low, high) = f"{name} ({entrant.bot})", wilson(wins, entrant.games)
        rate = f"{wins / max(1, entrant.games):>6.1%}  [dim]({low:.0%} to {high:.0%})[/]"
        out.print(f"{label}  {plain(f'{who:<24}')} {wins:>6} {'win ' if wins == 1 else 'wins'}  {rate}")
    endings = ", ".join(f"{reason} {count}" for reason, count in total.endings.most_common())
    out.print(f"{total.games} games, {total.draws} drawn, {total.unfinished} unfinished. Ended by: {plain(endings)}.")
    out.print(f"{total.decisions} decisions in {seconds:.1f} s, seed {standings.field.setup.seed}.")
