"""Whom a drafted rule is for: everyone, a country, an office, or a region that rules.yaml has already."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from core.errors import UserError
from core.text.words import plain_words, split_words
from core.wording import listed
from mcp_server.company import Company
from mcp_server.records.countries import exported_countries
from mcp_server.rules.countries import country_code, country_name
from mcp_server.rules.schema import Region, Rulebook
from mcp_server.understanding.mentions.places import link_countries
from rag.documents import Document

_OFFICES = "SELECT office, min(person_id) FROM assignments WHERE office IS NOT NULL GROUP BY 1 ORDER BY 1"


@dataclass(frozen=True)
class Places:
    offices: Mapping[str, str | None]  # office -> country code
    countries: tuple[str, ...]
    regions: Mapping[str, Region]

    @classmethod
    def of(cls, company: Company, documents: list[Document], rules: Rulebook) -> "Places":
        offices: dict[str, str | None] = dict(company.workspace.offices)
        exported: dict[str, str] = {}
        if warehouse := company.warehouse_if_any():
            exported = warehouse.derived(exported_countries)
            for office, someone in warehouse.rows(_OFFICES):
                if company.workspace.country_of_office(office) is None:
                    named = countries_in(office)
                    offices[office] = exported.get(someone) or (named.pop() if len(named) == 1 else None)
        stated = [code for document in documents if document.audience for code in document.audience.countries]
        countries = {*filter(None, offices.values()), *exported.values(), *stated}
        return cls(offices, tuple(sorted(countries)), rules.regions)

    def of_document(self, document: Document) -> list[str]:
        audience = document.audience
        if audience and audience.offices:
            return [self.settled(f"office:{office}") for office in audience.offices]
        return (
            [self.settled(f"country:{code}") for code in audience.countries]
            if audience and audience.countries
            else [""]
        )

    def named_in(self, text: str) -> list[str]:
        """The company's countries that a text names, directly or by an office; empty if there is only one country."""
        if len(self.countries) < 2:
            return []
        words = f" {' '.join(plain_words(text))} "
        codes = countries_in(text) | {code for code in self.countries if code in text.split()}
        codes |= {
            code for office, code in self.offices.items() if code and f" {' '.join(plain_words(office))} " in words
        }
        return [self.settled(f"country:{code}") for code in self.countries if code in codes]

    def settled(self, place: str) -> str:
        """The place as "region:KEY" if a region holds that country or office; otherwise unchanged."""
        sort, _, name = place.partition(":")
        for key, region in self.regions.items():
            if name.casefold() in map(
                str.casefold, {"country": region.countries, "office": region.offices}.get(sort, [])
            ):
                return f"region:{key}"
        return place

    def countries_of(self, place: str) -> list[str]:
        sort, _, name = place.partition(":")
        region = self.regions.get(name) if sort == "region" else None
        offices = region.offices if region else [name] * (sort == "office")
        codes = region.countries if region else [name] * (sort == "country")
        return list(dict.fromkeys([*codes, *filter(None, map(self.offices.get, offices))]))

    def label(self, place: str) -> str:
        sort, _, name = place.partition(":")
        if sort == "region" and (region := self.regions.get(name)):
            return listed([*map(country_title, region.countries), *region.offices])
        return country_title(name) if sort == "country" else name or "Everyone"

    def choices(self) -> list[str]:
        places = [self.settled(f"country:{code}") for code in self.countries]
        return list(dict.fromkeys(["", *places, *(f"region:{key}" for key in self.regions)]))

    def new_region(self, place: str) -> tuple[str, dict[str, Any]]:
        sort, _, name = place.partition(":")
        if sort not in ("country", "office") or not plain_words(name) or (sort == "country" and not country_code(name)):
            raise UserError("The place that this rule is for is no longer known. Choose another.")
        key = "_".join(plain_words(country_title(name) if sort == "country" else name))
        return key + "_2" * (key in self.regions), {"countries" if sort == "country" else "offices": [name]}


def country_title(code: str) -> str:
    return country_name(code).removeprefix("the ")


def countries_in(text: str) -> set[str]:
    phrase = f"in {text}" if len(text.split()) < 4 else text
    return {link.value for link in link_countries(phrase, split_words(phrase))}
