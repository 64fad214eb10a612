"""The country in which each person works, where the export has a column for it."""

from mcp_server.warehouse.store import Warehouse

# The names that such a column gets as an attribute, the surest first. A home address or a nationality is not one.
COUNTRY_COLUMNS = (
    "work_country",
    "country_of_employment",
    "employment_country",
    "work_location_country",
    "office_country",
    "location_country",
    "country",
    "country_code",
    "country_name",
)


def exported_countries(warehouse: Warehouse) -> dict[str, str]:
    """Each person's id and ISO code. Get it with `warehouse.derived(exported_countries)`."""
    from mcp_server.rules.countries import country_code

    names = {name for (name,) in warehouse.rows("SELECT name FROM attribute_names WHERE NOT sensitive")}
    column = next((name for name in COUNTRY_COLUMNS if name in names), None)
    if column is None:
        return {}
    rows = warehouse.rows("SELECT person_id, value FROM attributes WHERE name = $name", name=column)
    codes = {value: country_code(value) for value in {value for _, value in rows}}
    return {person_id: code for person_id, value in rows if (code := codes[value])}
