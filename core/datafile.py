"""Reading the YAML files in which rules, metrics, synonyms and rights are kept."""

from pathlib import Path
from typing import Any

import yaml

from core.encoding import decode_text
from core.errors import UserError

_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


def load_yaml(path: Path) -> Any:
    try:
        return yaml.load(decode_text(path.read_bytes()), Loader=_LOADER)
    except OSError as error:
        raise UserError(f"{path.name} cannot be read: {error.strerror}.") from error
    except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
        raise UserError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from error
