"""Put the names and meanings of the checks into gadgets/gadget.schema.json: python -m scripts.schema"""

import json
from pathlib import Path

from verify.checks import CHECKS, PROPERTIES
from verify.runtime.atomic import replace_file

PATH = Path(__file__).parent.parent / "gadgets" / "gadget.schema.json"


def with_checks(schema):
    def choice(names):
        return {"enum": list(names), "enumDescriptions": [f"Holds when {CHECKS[name].meaning}." for name in names]}

    return schema | {"definitions": schema["definitions"] | {"property": choice(PROPERTIES), "check": choice(CHECKS)}}


if __name__ == "__main__":
    replace_file(PATH, json.dumps(with_checks(json.loads(PATH.read_text(encoding="utf-8"))), indent=2) + "\n")
