"""Pay in several currencies. Each query sees one currency, plus any that can be converted into it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from itertools import groupby

import sqlglot
from sqlglot import exp

from core.exchange_rates import ExchangeRates, Rate
from core.wording import day, listed, number
from mcp_server.warehouse.engines import Engine, Rows
from mcp_server.warehouse.store import CURRENCIES, OPEN_END, Warehouse

_EARLIEST = date(1000, 1, 1)
_CONVERTED = """
SELECT person_id, greatest(valid_from, since) AS valid_from, least(valid_to, until) AS valid_to,
       annual_pay * worth AS annual_pay, band_midpoint * worth AS band_midpoint,
       annual_pay AS own_pay, annual_pay * first_worth AS pay_at_first_rate
FROM pay JOIN (VALUES {rates}) AS rates (code, since, until, worth, first_worth)
  ON code = coalesce(currency, {usual}) AND valid_from <= until AND since <= valid_to
"""


@dataclass(frozen=True)
class Pool:
    """Pay that can be added up: that in `currency`, and that which `rates` convert into it."""

    currency: str
    rates: tuple[Rate, ...] = ()
    is_named: bool = False  # the answer already names the currency, so no caveat is needed

    @property
    def converted(self) -> list[str]:
        return list(dict.fromkeys(rate.currency for rate in self.rates))

    def holds(self, currency: str) -> bool:
        return currency == self.currency or currency in self.converted


def currencies_of(warehouse: Warehouse) -> list[str]:
    """The currencies in which the warehouse holds pay; empty unless there are several."""
    return list(json.loads(warehouse.meta.get(CURRENCIES, "[]")))


def pools_of(warehouse: Warehouse, stated: ExchangeRates, on: date = date.max) -> list[Pool]:
    """Group the currencies into pools, using the rates that start by `on`. The most common currency's is first."""
    currencies = currencies_of(warehouse)
    rated = {rate.currency for rate in stated.rates if rate.since <= on} & set(currencies)
    joint = Pool(stated.report_in, tuple(rate for rate in stated.rates if rate.currency in rated))
    return list(dict.fromkeys(joint if joint.holds(currency) else Pool(currency) for currency in currencies))


class Pooled:
    """Views of the warehouse that each show one pool of pay. Get it with `warehouse.derived(Pooled)`."""

    def __init__(self, warehouse: Warehouse) -> None:
        self._warehouse = warehouse
        self.seeing = lru_cache(32)(self._seeing)

    def _seeing(self, pool: Pool) -> Warehouse:
        stored = self._warehouse
        pay = sqlglot.parse_one(_pay_of(pool, stored.meta["currency"]), read="duckdb")
        seen = Warehouse(_WithPay(stored.engine, pay), _WithPay(stored.metrics_engine, pay), stored)
        remarks = [stored.meta.get("caveat_pay"), *_remarks(pool, currencies_of(stored))]
        seen.meta["currency"] = pool.currency
        if any(remarks):
            seen.meta["caveat_pay"] = " ".join(filter(None, remarks))
        return seen


def as_run(warehouse: Warehouse, sql: str) -> str:
    """The SQL as it is really run, with the currency conversion if there is one."""
    return warehouse.engine.rewritten(sql) if isinstance(warehouse.engine, _WithPay) else sql


def is_converted(warehouse: Warehouse) -> bool:
    """Whether its `pay` is a pool's, which also has the columns `own_pay` and `pay_at_first_rate`."""
    return isinstance(warehouse.engine, _WithPay)


class _WithPay:
    """An engine wrapper that replaces the table `pay` with a subquery."""

    def __init__(self, engine: Engine, pay: exp.Expr) -> None:
        self._engine, self._pay = engine, pay
        self.rewritten = lru_cache(256)(self._rewritten)

    def run(self, sql: str, parameters: Mapping[str, object], limit: int | None) -> Rows:
        return self._engine.run(self.rewritten(sql) if "pay" in sql else sql, parameters, limit)

    def _rewritten(self, sql: str) -> str:
        tree = sqlglot.parse_one(sql, read="duckdb")
        tables = [table for table in tree.find_all(exp.Table) if table.name == "pay"]
        for table in tables:
            alias = exp.TableAlias(this=exp.to_identifier(table.alias_or_name))
            table.replace(exp.Subquery(this=self._pay.copy(), alias=alias))
        return tree.sql("duckdb", pretty=True) if tables else sql


def _pay_of(pool: Pool, usual: str) -> str:
    spans = [(pool.currency, _EARLIEST, OPEN_END, 1.0, 1.0)]
    for currency, group in groupby(pool.rates, lambda rate: rate.currency):
        rates = list(group)
        starts = [_EARLIEST, *(rate.since for rate in rates[1:])]
        ends = [*(rate.since - timedelta(days=1) for rate in rates[1:]), OPEN_END]
        dated = zip(rates, starts, ends, strict=True)
        spans += [(currency, start, end, rate.worth, rates[0].worth) for rate, start, end in dated]
    rows = (
        f"({_sql_literal(code)}, DATE '{since}', DATE '{until}', CAST({worth!r} AS DOUBLE), CAST({first!r} AS DOUBLE))"
        for code, since, until, worth, first in spans
    )
    return _CONVERTED.format(rates=", ".join(rows), usual=_sql_literal(usual))


def _sql_literal(value: str) -> str:
    return exp.Literal.string(value).sql("duckdb")


def _remarks(pool: Pool, currencies: list[str]) -> list[str]:
    remarks = []
    if pool.rates:
        latest = {rate.currency: rate for rate in pool.rates}.values()
        rates = [f"1 {r.currency} = {number(r.worth, 8)} {pool.currency} from {day(r.since)}" for r in latest]
        remarks.append(
            f"Pay in {listed(pool.converted)} is converted at the workspace's rate for the day, or its first for any "
            f"day before. The latest: {'; '.join(rates)}."
        )
    if not pool.is_named and not all(map(pool.holds, currencies)):
        counted = listed([currency for currency in currencies if pool.holds(currency)], "or")
        remarks.append(
            f"Only people paid in {counted} are counted: the workspace has no rate for the other currencies."
        )
    return remarks
