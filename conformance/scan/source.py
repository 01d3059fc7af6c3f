"""One file's text, syntax tree and exempting comments."""

from __future__ import annotations

import ast
import functools
import importlib.util
import io
import re
import tokenize
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from conformance.evidence.redaction import Redactor
from conformance.scan.uses import Rule, Status, Use

_COMMENT = re.compile(r"#\s*conformance:\s*(device-layer|ignore(?:\s*\[(?P<rules>[^\]]*)\])?)")
LONGEST_CODE = 200


@dataclass(frozen=True)
class Source:
    path: Path
    text: str
    tree: ast.Module

    @classmethod
    def read(cls, path: Path) -> Source:
        text = importlib.util.decode_source(path.read_bytes())
        with warnings.catch_warnings():
            # Such as those about escapes in the file's strings.
            warnings.simplefilter("ignore")
            return cls(path, text, ast.parse(text))

    @property
    def is_layer(self) -> bool:
        return any(found[1] == "device-layer" for found in self._comments.values())

    def lines_with(self, words: Iterable[str]) -> set[int]:
        """The lines in which one of these starts a word, in any case."""
        found = set()
        for word in words:
            line, counted, at = 1, 0, -1
            while (at := self._lower.find(word.lower(), at + 1)) >= 0:
                if not self._lower[at - 1 : at].isalpha():
                    line, counted = line + self._lower.count("\n", counted, at), at
                    found.add(line)
        return found

    def use(
        self,
        node: ast.expr | ast.alias | ast.keyword,
        rule: Rule,
        name: str,
        scope: str,
        statement: ast.stmt | None,
    ) -> Use:
        line, offset = node.lineno, node.col_offset
        if rule in (Rule.METHOD, Rule.ATTRIBUTE) and isinstance(node, ast.Attribute):
            # The end of a chain of calls may be far from its start.
            line, offset = node.end_lineno or line, (node.end_col_offset or 0) - len(node.attr)
        lines = {line, node.end_lineno}
        if statement and not hasattr(statement, "body"):
            # A formatter that wraps a line leaves its comment on one of these.
            lines |= {statement.lineno, statement.end_lineno}
        comments = [found for number, found in self._comments.items() if number in lines]
        is_exempt = any(x["rules"] is None or rule.value in x["rules"] for x in comments)
        code = self._lines[line - 1]
        return Use(
            path=self.path,
            line=line,
            column=len(code.encode()[:offset].decode(errors="ignore")) + 1,
            rule=rule,
            name=name,
            status=Status.EXEMPT if is_exempt else Status.FINDING,
            scope=scope,
            # The line may hold a token, and goes into baselines and reports.
            code=Redactor().code(code.strip()[: 2 * LONGEST_CODE])[:LONGEST_CODE],
        )

    @functools.cached_property
    def _lower(self) -> str:
        return self.text.lower()

    @functools.cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @functools.cached_property
    def _comments(self) -> dict[int, re.Match[str]]:
        """By line. The same words in a string exempt nothing."""
        if not _COMMENT.search(self.text):
            return {}
        tokens = tokenize.generate_tokens(io.StringIO(self.text).readline)
        comments = (token for token in tokens if token.type == tokenize.COMMENT)
        return {x.start[0]: found for x in comments if (found := _COMMENT.search(x.string))}
