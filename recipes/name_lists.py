"""Writes first and family names from Faker's locale data: `python -m recipes.name_lists FOLDER`."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

LOCALES = {
    "bg": ["bg_BG"],
    "de": ["de_DE", "de_AT", "de_CH"],
    "el": ["el_GR"],
    "en": ["en", "en_US", "en_GB"],
    "pl": ["pl_PL"],
    "ro": ["ro_RO"],
}
LISTS = {
    "malenames.txt": ["first_names_male"],
    "femalenames.txt": ["first_names_female"],
    "familynames.txt": ["last_names", "unisex_last_names", "male_last_names"],
}
CREDIT = "# From the locale data of Faker (Daniele Faraglia and contributors, MIT licence)."


def names(locales: Iterable[str], attributes: Iterable[str]) -> set[str]:
    providers = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales]
    found = (name for each in providers for attribute in attributes for name in vars(each).get(attribute, ()))
    return {name for name in found if name.isalpha() and name.istitle()}


if __name__ == "__main__":
    for language, locales in LOCALES.items():
        (folder := Path(sys.argv[1], language, "anaphora")).mkdir(parents=True, exist_ok=True)
        for file, attributes in LISTS.items():
            lines = [CREDIT, *sorted(names(locales, attributes))]
            (folder / file).write_text("\n".join(lines) + "\n", encoding="utf-8")
