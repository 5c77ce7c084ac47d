"""TIGER dependencies, as spaCy's German model gives them, converted to Universal Dependencies."""

from dataclasses import replace

from veinsum.formats.annotations.conllu_rows import Row
from veinsum.training.preprocess.corpus import Sentence

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "X", "SYM")
CLAUSAL = ("conj", "acl", "acl:relcl", "advcl", "ccomp", "csubj", "xcomp", "appos", "parataxis")
PROMOTED = ("aux", "aux:pass", "case", "cc", "cop", "flat")
RENAMED = {
    "ac": "case", "adc": "flat", "ag": "nmod", "ams": "obl", "app": "appos", "avc": "fixed", "cd": "cc",
    "cj": "conj", "cp": "mark", "da": "obl:arg", "dm": "discourse", "ep": "expl", "ju": "cc", "ng": "advmod",
    "nmc": "nummod", "oa": "obj", "oa2": "obj", "og": "obl:arg", "pd": "xcomp", "pg": "nmod", "ph": "expl",
    "pm": "mark", "pnc": "flat", "rc": "acl:relcl", "rs": "parataxis", "sbp": "obl:agent",
    "svp": "compound:prt", "uc": "flat", "vo": "vocative",
}  # fmt: skip


def to_universal(sentence: Sentence) -> Sentence:
    tree = _Tree([Row(""), *map(replace, sentence)])
    tree.make_content_words_heads()
    tree.make_first_words_heads()
    relations = [tree.relation(word) for word in tree.words]
    for row, relation in zip(tree.rows[1:], relations, strict=True):
        row.relation = relation
    marks = [word for word in tree.words if tree.rows[word].relation == "punct"]
    for mark in marks:
        for child in tree.children(mark):
            tree.rows[child].head = tree.head(mark)
    for mark in marks:
        tree.rows[mark].head, tree.rows[mark].lemma = tree.punctuation_head(mark), tree.rows[mark].form
    return tree.rows[1:]


class _Tree:
    """Rows numbered from 1, as their heads are."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows, self.words = rows, range(1, len(rows))

    def children(self, word: int, *relations: str) -> list[int]:
        rows = self.rows
        return [
            i for i in self.words if rows[i].head == word and (not relations or rows[i].relation in relations)
        ]

    def head(self, word: int) -> int:
        return self.rows[word].head or 0

    def promote(self, content: int, function: int, relation: str) -> None:
        """`content` takes the place and the dependents of its head."""
        for child in self.children(function):
            self.rows[child].head = content
        below, above = self.rows[content], self.rows[function]
        below.head, below.relation = above.head, above.relation
        above.head, above.relation = content, relation

    def make_content_words_heads(self) -> None:
        for word in self.words:
            row = self.rows[word]
            if row.relation == "cd" and (conjuncts := self.children(word, "cj")):
                row.relation = "cj"
                self.promote(conjuncts[0], word, "cc")
            elif row.xpos.startswith("AP") and (kernels := self.children(word, "nk")):
                nouns = [i for i in kernels if self.rows[i].pos in ("NOUN", "PROPN", "PRON")]
                self.promote(nouns[0] if nouns else kernels[-1], word, "case")
        for word in self.words:
            if self.rows[word].xpos.startswith(("VA", "VM")):
                self._demote_auxiliary(word)

    def _demote_auxiliary(self, word: int) -> None:
        row = self.rows[word]
        verbs = [i for i in self.children(word, "oc") if not self.children(i, "cp", "sb")]
        predicates = self.children(word, "pd") or [
            i for i in self.children(word, "mo") if self.children(i, "case") and row.pos == "AUX"
        ]
        if verbs:
            is_passive = row.lemma == "werden" and self.rows[verbs[0]].xpos == "VVPP"
            self.promote(verbs[0], word, "aux:pass" if is_passive else "aux")
        elif predicates and row.lemma == "sein":
            is_passive = self.rows[predicates[-1]].pos == "VERB"
            self.promote(predicates[-1], word, "aux:pass" if is_passive else "cop")
        row.pos = "AUX" if row.relation in ("aux", "aux:pass", "cop") or row.xpos[1] == "M" else "VERB"

    def make_first_words_heads(self) -> None:
        for word in self.words:
            parts = self.children(word, "pnc")
            if parts and parts[0] < word:
                self.promote(parts[0], word, "flat")
        for word in self.words:
            row, above = self.rows[word], self.rows[self.head(word)]
            if row.relation == above.relation == "cj":
                row.head = above.head
            elif row.relation == "re" and above.head:
                row.head, row.relation = above.head, "sb" if above.relation == "sb" else "oc"
                above.relation = "ep" if above.pos == "PRON" else above.relation

    def relation(self, word: int) -> str:
        row, head = self.rows[word], self.head(word)
        is_clause = row.pos in ("VERB", "AUX") or bool(self.children(word, "cop"))
        under_noun = self.rows[head].pos in NOMINAL and not self.children(head, "cop")
        match row.relation:
            case _ if not head:
                return "root"
            case _ if row.pos == "PUNCT":
                return "punct"
            case "sb":
                return ("csubj" if is_clause else "nsubj") + ":pass" * bool(self.children(head, "aux:pass"))
            case "oc":
                return "acl" if under_noun else "ccomp" if self.children(word, "sb", "cp") else "xcomp"
            case "cm":
                return "mark" if self.rows[head].pos == "VERB" else "case"
            case "par":
                return "parataxis" if is_clause else "appos"
            case "nk":
                return self._kernel_relation(word)
            case "mo" | "mnr" | "op" | "cvc" | "cc" if row.pos != "CCONJ":
                if is_clause and (row.pos != "VERB" or self.children(word)):
                    return "acl" if under_noun else "advcl"
                if row.pos in NOMINAL or self.children(word, "case"):
                    return "nmod" if under_noun or row.relation == "mnr" else "obl"
                return "advmod"
        return row.relation if row.relation in PROMOTED else RENAMED.get(row.relation, "dep")

    def _kernel_relation(self, word: int) -> str:
        row, follows = self.rows[word], word > self.head(word)
        if row.xpos == "PPOSAT":
            return "det:poss"
        if row.pos in ("NOUN", "PROPN", "X") and not row.xpos.startswith("ADJ"):
            return "appos" if follows else "compound"
        if row.pos == "NUM":
            return "nmod" if follows else "nummod"
        return {"DET": "det", "PRON": "det", "ADV": "advmod", "ADP": "case"}.get(row.pos, "amod")

    def punctuation_head(self, mark: int) -> int:
        """The clause or apposition that the mark opens or closes, else the phrase that holds it."""
        words = [i for i in self.words if self.rows[i].relation != "punct"]
        before = self._path(max((i for i in words if i < mark), default=0))
        after = self._path(min((i for i in words if i > mark), default=0))
        closed, opened = [i for i in before if i not in after], [i for i in after if i not in before]
        if not before or not after:
            return (before or after)[-1]
        form = self.rows[mark].form
        quotes_before = sum(row.form == '"' for row in self.rows[:mark])
        if form in "(„" or (form == '"' and quotes_before % 2 == 0):
            return (opened or after[:1])[-1]
        if form in ')“"':
            return (closed or before[:1])[-1]
        clauses = [side[-1] for side in (opened, closed) if side and self.rows[side[-1]].relation in CLAUSAL]
        return (clauses or opened[-1:] or closed[-1:])[0]

    def _path(self, word: int) -> list[int]:
        path = []
        while word:
            path.append(word)
            word = self.head(word)
        return path
