// The source text, with its structure, its clauses, the words that a summary keeps and an entity's mentions.
"use strict";

const KEPT = 1, MENTION = 2, REPLACED = 4, PRONOUN = 8, DEEPEST = 4;

class SourceView {
  constructor(container, { text, blocks, clauses, sentences, referents }, onSelect) {
    // Python counts code points, where a JavaScript string counts UTF-16 units.
    Object.assign(this, { container, clauses, sentences, referents, characters: Array.from(text) });
    this.spans = clauses.map((_, clause) =>
      element("span", {
        class: "clause", role: "button", tabindex: clause ? -1 : 0, "data-number": clause + 1,
        click: () => getSelection().isCollapsed && onSelect(clause),
        keydown: (event) => this.press(event, clause, onSelect),
      }),
    );
    let clause = 0, lastPage, lastVoice;
    const paragraph = ({ span: [begin, end], kind, level = 1, page, voice, bullet }) => {
      const parts = [];
      for (; clause < clauses.length && clauses[clause][0] < end; begin = clauses[clause++][1]) {
        parts.push(this.slice(begin, clauses[clause][0]), this.spans[clause]);
      }
      const depth = Math.min(level, DEEPEST), attributes = { "data-kind": kind, "data-level": depth, class: bullet && "bullet" };
      const made = [
        page && page !== lastPage && element("div", { class: "landmark page", role: "separator", "aria-label": `Page ${page}` }),
        voice && voice !== lastVoice && element("div", { class: "landmark", role: "note", "aria-label": voice }),
        element(kind === "heading" ? `h${depth + 2}` : "p", attributes, parts, this.slice(begin, end)),
      ];
      [lastPage, lastVoice] = [page ?? lastPage, voice];
      return made;
    };
    fill(container, blocks.flatMap(paragraph));
  }

  slice(begin, end) {
    return this.characters.slice(begin, end).join("");
  }

  press(event, clause, onSelect) {
    const next = event.key === "Enter" || event.key === " " ? event.target : neighbour(this.spans, event);
    if (!next) return;
    event.preventDefault();
    onSelect(next.dataset.number - 1);
    next.focus();
  }

  showSummary(summary, mentions) {
    const flags = new Uint8Array(this.characters.length), kept = new Set(summary.clauses);
    const mark = (flag, spans) => {
      for (const [begin, end] of spans) for (let at = begin; at < end; at++) flags[at] |= flag;
    };
    mark(KEPT, summary.spans);
    mark(REPLACED, summary.replacements);
    for (const [sentence, { isKept }] of summary.changes) flags.fill(isKept ? KEPT : 0, ...this.sentences[sentence].span);
    mark(MENTION, mentions);
    mark(PRONOUN, this.referents);
    const [newWords, meanings] = [summary.replacements, this.referents].map((all) => new Map(all.map(([at, , words]) => [at, words])));
    this.clauses.forEach(([begin, end], clause) => {
      const runs = [];
      for (let start = begin, at = begin + 1; at <= end; at++) {
        if (at < end && flags[at] === flags[start]) continue;
        runs.push(this.run(this.slice(start, at), flags[start], meanings.get(start), newWords.get(start)));
        start = at;
      }
      fill(this.spans[clause], runs).classList.toggle("kept", kept.has(clause));
    });
  }

  run(text, flags, meaning, newWords) {
    if (!flags) return text;
    const classes = [flags & MENTION && "mention", flags & REPLACED && "replaced", flags & PRONOUN && "pronoun"];
    const title = [meaning, flags & REPLACED && newWords && `The summary says “${newWords}”`].filter(Boolean).join("\n");
    return element(flags & KEPT ? "mark" : "span", { class: classes.filter(Boolean).join(" ") || null, title: title || null }, text);
  }

  showVein(vein, selected) {
    this.spans.forEach((span, clause) => {
      span.classList.toggle("vein", vein.has(clause));
      span.classList.toggle("marked", vein.get(clause) === true);
      span.classList.toggle("selected", clause === selected);
    });
    if (this.spans[selected]) tabStop(this.container, this.spans[selected]);
  }
}
