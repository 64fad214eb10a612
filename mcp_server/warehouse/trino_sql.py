"""Translating DuckDB SQL to Trino, with fixes where SQLGlot's output would fail or give a different result."""

from collections.abc import Mapping
from datetime import date
from functools import cache, lru_cache

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.annotate_types import annotate_types
from sqlglot.optimizer.qualify import qualify

from mcp_server.warehouse.store import SCHEMA


@cache
def column_types() -> dict[str, dict[str, str]]:
    """The Trino type of each column of schema.sql, by table."""
    tables = (each.this for each in sqlglot.parse(SCHEMA.read_text("utf-8"), read="duckdb") if each)
    return {table.this.name: {c.name: c.kind.sql("trino") for c in table.expressions} for table in tables}


def for_trino(sql: str, parameters: Mapping[str, object]) -> str:
    tree = _rewritten(sql).copy()
    for place in list(tree.find_all(exp.Placeholder)):
        value = parameters[place.name]
        place.replace(exp.convert(value.isoformat() if isinstance(value, date) else value))
    return tree.sql("trino")


@lru_cache(512)
def recursive_reads(sql: str) -> int:
    """How many times the statement reads a recursive CTE. Trino plans the whole recursion again for each read."""
    tree = _rewritten(sql)
    recursive = [cte for cte in tree.find_all(exp.CTE) if any(t.name == cte.alias for t in cte.find_all(exp.Table))]
    return sum(table.name == cte.alias for cte in recursive for table in tree.find_all(exp.Table)) - len(recursive)


@lru_cache(512)
def _rewritten(sql: str) -> exp.Expr:
    schema: dict[str, object] = dict(column_types())
    tree = qualify(sqlglot.parse_one(sql, read="duckdb"), schema=schema, dialect="duckdb")
    tree = annotate_types(tree, schema=schema, dialect="duckdb")
    for node in reversed(list(tree.dfs())):  # the inner ones first
        if isinstance(node, exp.Add | exp.Sub) and _is_a_date(node.this):
            _count_in_days(node)
        elif isinstance(node, exp.Div):  # divide as DOUBLE: Trino truncates integers and rounds decimals
            node.set("this", exp.Cast(this=node.this, to=exp.DataType.build("DOUBLE")))
            node.set("safe", True)
            node.set("typed", True)
        elif isinstance(node, exp.Median):
            _make_exact(node)
        elif isinstance(node, exp.CTE):
            node.set("materialized", None)
        elif isinstance(node, exp.Select):
            _roll_up_a_column(node)
    return tree


def _is_a_date(node: exp.Expr) -> bool:
    if isinstance(node, exp.Paren | exp.Add | exp.Sub | exp.Coalesce | exp.Greatest | exp.Least):
        return _is_a_date(node.this)
    if isinstance(node, exp.Anonymous):
        return node.name == "date_add"
    # SQLGlot wrongly types date - date as a date.
    return isinstance(node, exp.Column | exp.Cast) and node.is_type("date")


def _count_in_days(node: exp.Add | exp.Sub) -> None:
    left, right, unit = node.this, node.expression, exp.Literal.string("day")
    if _is_a_date(right):
        node.replace(_call("date_diff", unit, right, left))
    elif not isinstance(right, exp.Interval):
        node.replace(_call("date_add", unit, right if isinstance(node, exp.Add) else -right, left))


def _make_exact(median: exp.Median) -> None:
    """Rewrite a median in place as an exact one, where SQLGlot would use approx_percentile."""
    whole = median.parent if isinstance(median.parent, exp.Filter) else median
    wanted = [median.this.is_(exp.null()).not_(), *([whole.expression.this] if whole is not median else [])]
    values = _call(
        "array_sort", exp.Filter(this=_call("array_agg", median.this), expression=exp.Where(this=exp.and_(*wanted)))
    )
    size = _call("cardinality", values)
    middles = (exp.Div(this=exp.paren(size + n), expression=exp.convert(2), typed=True) for n in (1, 2))
    lower, upper = (_call("element_at", values, middle) for middle in middles)
    whole.replace(exp.paren((lower + upper) * 0.5))


def _roll_up_a_column(select: exp.Select) -> None:
    """Rewrite ROLLUP over an expression as ROLLUP over a joined column, since Trino accepts only columns there."""
    group = select.args.get("group")
    for rollup in list(group.find_all(exp.Rollup)) if group else ():
        [key] = rollup.expressions
        if not isinstance(key, exp.Column):
            column, alias = (
                exp.column("value", "rolled"),
                exp.TableAlias(this=exp.to_identifier("rolled"), columns=[exp.to_identifier("value")]),
            )
            select.append("joins", exp.Join(this=exp.Unnest(expressions=[exp.array(key)], alias=alias), kind="CROSS"))
            for item in (item for item in select.expressions if item.unalias() == key):
                item.unalias().replace(column.copy())
            key.replace(column)


def _call(name: str, *arguments: exp.Expr) -> exp.Anonymous:
    return exp.Anonymous(this=name, expressions=[argument.copy() for argument in arguments])
