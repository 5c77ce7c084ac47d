"""Writes each language's MODEL_CARD.md from the manifests of its models: `python -m recipes.cards`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from recipes.plan import Recipes
from veinsum.core.resources import data_folder, languages
from veinsum.models.manifest import FILE_NAME, Manifest, any_manifest


def card(folder: Path, recipes: Recipes) -> str:
    known = languages().get(folder.name)
    lines = [f"# The {known.names[0]} models" if known else "# The models that serve every language", ""]
    lines += ["Written by `python -m recipes.cards` from the manifests. Figures are in percent."]
    for model in sorted(path.parent for path in folder.rglob(FILE_NAME)):
        name = model.relative_to(folder.parent).as_posix()
        lines += ["", f"## `{model.relative_to(folder).as_posix()}/`", *_section(any_manifest(model))]
        steps = [each for each, step in recipes.steps.items() if name in (*step.models, step.measures)]
        if steps:
            steps.sort(key=lambda each: not recipes.steps[each].models)
            lines += ["", f"To rebuild it: `python -m recipes {' '.join(steps)}`"]
    return "\n".join(lines) + "\n"


def _section(manifest: Manifest) -> Iterator[str]:
    if any("-NC" in source["licence"] for source in manifest.data):
        yield from ("", "It rests in part on **non-commercial** sources.")
    if manifest.data:
        yield from ("", "| Source | Authors | Licence | Note |", "|---|---|---|---|")
    for source in manifest.data:
        yield f"| {' | '.join(source.get(key, '') for key in ('name', 'authors', 'licence', 'note'))} |"
    measured = defaultdict(list)
    for name, value in manifest.scores.items():
        corpus, _, figure = name.rpartition(": ")
        measured[corpus].append(f"{figure} {value:.1f}")
    if measured:
        yield from ("", "| Measured on | Figures |", "|---|---|")
    yield from (f"| {corpus} | {', '.join(figures)} |" for corpus, figures in measured.items())


if __name__ == "__main__":
    for each in data_folder("resources").iterdir():
        if any(each.rglob(FILE_NAME)):
            (each / "MODEL_CARD.md").write_text(card(each, Recipes.load()), encoding="utf-8")
