"""conformance table"""

from __future__ import annotations

import argparse
import dataclasses
import datetime
import difflib
import html
import io
import sys
from pathlib import Path

from conformance.ci.jobs import platform_names
from conformance.commands.arguments import whole_number
from conformance.errors import ExitCode, UsageError
from conformance.evidence.bench.folder import Benchmarks, load_benchmarks
from conformance.evidence.files import write_atomically
from conformance.evidence.folder import PUBLISHED, find_runs, remains
from conformance.evidence.redaction import Redactor
from conformance.evidence.table import Table, load_table
from conformance.matrix import Matrix, default_path
from conformance.render.badges import BADGE_MARK
from conformance.render.data import render_json
from conformance.render.guides import Guides
from conformance.render.markdown import render_brief, render_markdown
from conformance.render.marks import one_line, quoted
from conformance.render.merged import render_junit
from conformance.render.readme import BRIEF, Readme
from conformance.render.site.page import PLATFORM_PAGE, PLATFORM_PAGE_MARK, Site
from conformance.render.terminal import print_table

DEFAULT_FOLDERS = (PUBLISHED, Path("reports/local"))
STALE_DAYS = 90
_RENDERERS = {"markdown": render_markdown, "json": render_json, "junit": render_junit}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    about = f"folders of runs; default: {PUBLISHED} and, without --update, reports/local"
    add("folders", nargs="*", type=Path, metavar="DIR", help=about)
    add("--format", choices=("text", *_RENDERERS, "html"), help="the output format; default: text")
    about = "show an error if this platform has no report; repeatable, or with commas"
    add("--expect", action="append", default=[], metavar="PLATFORM", help=about)
    about = "with --format html, write the pages and the badges here"
    add("--out", type=Path, metavar="SITE_DIR", help=about)
    about = f"with --format html, mark older evidence as stale; default: {STALE_DAYS}"
    add("--stale-after", type=whole_number("a whole number of days"), metavar="DAYS", help=about)
    add("--update", type=Path, metavar="FILE", help="rewrite the table between FILE's markers")
    add("--brief", action="store_true", help="with --update, show only what has evidence")
    about = "with --update, write nothing, and exit with 1 if the table is stale or a link is dead"
    add("--check", action="store_true", help=about)
    about = "with --check, also fetch the `guide` links to the web"
    add("--online", action="store_true", help=about)


def execute(options: argparse.Namespace, matrix: Matrix) -> ExitCode:
    _check_usage(options)
    expected = platform_names(matrix, ",".join(options.expect))
    readme = options.update and Readme.read(options.update)
    roots = options.folders or ([PUBLISHED] if readme else DEFAULT_FOLDERS)
    table = load_table(matrix, find_runs(roots), expected).narrowed(matrix.table)
    benchmarks = load_benchmarks(matrix, roots if options.format == "html" else [])
    # Only listed: the rows are already decided.
    table = dataclasses.replace(table, problems=[*table.problems, *benchmarks.problems])

    redact = table_redactor(matrix, table, benchmarks)
    if not readme:
        _show(options, matrix, table, benchmarks, redact)
    for problem in table.problems:
        print(f"left out: {quoted(problem, 2000)}", file=sys.stderr)
    if table.problems and readme:
        raise UsageError(f"{readme.path} is untouched: repair or remove the runs above")
    if readme:
        return _update(options, readme, table, redact)
    return ExitCode.USAGE if table.problems else ExitCode.OK


def table_redactor(matrix: Matrix, table: Table, benchmarks: Benchmarks | None = None) -> Redactor:
    """A table holds the matrix's own text, and that of runs which earlier releases wrote."""
    redact = Redactor.for_readers(matrix)
    seen = [run.record.observed for row in table.rows for run in row.history]
    benches = benchmarks.by_platform.values() if benchmarks else ()
    seen += [bench.observed for group in benches for bench in group]
    redact.keep(version for each in seen if each for version in each.versions.values())
    return redact


def _check_usage(options: argparse.Namespace) -> None:
    for folder in options.folders:
        if not folder.is_dir():
            raise UsageError(f"{folder}: no such folder")
    is_html = options.format == "html"
    for flag, given, needs, present in (
        ("--check", options.check, "--update FILE", options.update),
        ("--brief", options.brief, "--update FILE", options.update),
        ("--online", options.online, "--check", options.check),
        ("--out", options.out, "--format html", is_html),
        ("--stale-after", options.stale_after is not None, "--format html", is_html),
        ("--update", options.update, "--format markdown", options.format in (None, "markdown")),
    ):
        if given and not present:
            raise UsageError(f"{flag} works only with {needs}")


def _show(
    options: argparse.Namespace,
    matrix: Matrix,
    table: Table,
    benchmarks: Benchmarks,
    redact: Redactor,
) -> None:
    if options.format in (None, "text"):
        print_table(table)
        return
    # These are files, and UTF-8 whatever the terminal is.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if options.format != "html":
        escape = str if options.format == "json" else html.escape
        sys.stdout.write(redact.document(_RENDERERS[options.format](table), escape))
        return
    site = Site(
        matrix=matrix,
        table=table,
        benches=benchmarks.by_platform,
        matrix_file=getattr(options, "matrix", None),
        today=datetime.datetime.now(datetime.timezone.utc).date(),
        stale_days=STALE_DAYS if options.stale_after is None else options.stale_after,
    )
    if options.out:
        files = {
            name: redact.document(text, html.escape if name.endswith((".html", ".svg")) else str)
            for name, text in site.files().items()
        }
        _write_site(options.out, files)
    else:
        sys.stdout.write(redact.document(site.page(), html.escape))


def _write_site(out: Path, files: dict[str, str]) -> None:
    try:
        for folder in {out / "badges", *((out / name).parent for name in files)}:
            folder.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            write_atomically(out / name, text.encode())
        # A link to an earlier build's page or badge would show a verdict that may no longer hold.
        for path in out.glob(PLATFORM_PAGE.format("*")):
            if path.name not in files and PLATFORM_PAGE_MARK.encode() in remains(out, path.name):
                path.unlink()
        for path in out.glob("badges/*.json"):
            name = f"badges/{path.name}"
            if name not in files and BADGE_MARK.encode() in remains(out, name):
                path.with_suffix(".svg").unlink(missing_ok=True)
                path.unlink()
    except OSError as error:
        raise UsageError(f"cannot write the site to {out}: {error.strerror}") from None
    print(f"wrote {out / 'index.html'} and {out / 'badges'}", file=sys.stderr)


def _update(
    options: argparse.Namespace, readme: Readme, table: Table, redact: Redactor
) -> ExitCode:
    matrix_file = options.matrix or default_path()
    guides = Guides(matrix_folder=matrix_file.parent, readme_folder=readme.path.parent)
    if options.brief or readme.table.startswith(BRIEF):
        text = f"{BRIEF}\n\n{render_brief(table, guides.relocate)}"
    else:
        text = render_markdown(table, guides.relocate)
    text = redact.document(text, html.escape)
    links = {row.platform.guide: row.name for row in table.rows if row.platform.guide}
    dead = [
        f"the guide of {name}, {link}, does not resolve: {problem}"
        for link, name in links.items()
        if (problem := guides.problem(link, readme.path, online=options.online))
    ]
    for line in dead:
        print(f"{readme.path}: {one_line(line)}", file=sys.stderr)

    if text == readme.table:
        print(f"{readme.path}: the table is up to date", file=sys.stderr)
    elif options.check:
        old, new = readme.table.splitlines(), text.splitlines()
        for line in difflib.unified_diff(old, new, str(readme.path), "the evidence", n=0):
            print(one_line(line))
        print(f"{readme.path}: the table has drifted; run without --check", file=sys.stderr)
        return ExitCode.FAILED
    else:
        readme.write(text)
        print(f"{readme.path}: the table is updated", file=sys.stderr)
    return ExitCode.FAILED if options.check and dead else ExitCode.OK
