"""Writes first and family names from Faker's locale data: `python -m recipes.name_lists FOLDER`."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from veinsum.storage.atomic import write_atomically

FIRST_NAMES = {
    "bg": ["bg_BG"],
    "de": ["de_DE", "de_AT", "de_CH", "en_US"],
    "el": ["el_GR"],
    "en": ["en", "en_IE", "en_NZ"],
    "pl": ["pl_PL", "en_US"],
    "ro": ["ro_RO", "en_US"],
}
FAMILY_NAMES = {code: locales[:1] for code, locales in FIRST_NAMES.items()} | {"en": ["en_US"]}
LISTS = {
    "malenames.txt": (FIRST_NAMES, ["first_names_male"]),
    "femalenames.txt": (FIRST_NAMES, ["first_names_female"]),
    "familynames.txt": (FAMILY_NAMES, ["last_names", "unisex_last_names", "male_last_names"]),
}
CREDIT = "# From the locale data of Faker (Daniele Faraglia and contributors, MIT licence)."


def names(locales: Iterable[str], attributes: Iterable[str]) -> set[str]:
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    found = (name for each in providers for attribute in attributes for name in vars(each).get(attribute, ()))
    return {name for name in found if name.isalpha() and name.istitle()}


if __name__ == "__main__":
    for file, (locales, attributes) in LISTS.items():
        for language in locales:
            lines = [CREDIT, *sorted(names(locales[language], attributes)), ""]
            write_atomically(Path(sys.argv[1], language, "anaphora", file), "\n".join(lines).encode())
