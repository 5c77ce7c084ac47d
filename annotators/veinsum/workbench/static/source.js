// The source text, with its clauses, the words that a summary keeps and an entity's mentions.
"use strict";

const KEPT = 1, MENTION = 2, REPLACED = 4;

class SourceView {
  constructor(container, { text, blocks, clauses }, onSelect) {
    // Python counts code points, where a JavaScript string counts UTF-16 units.
    Object.assign(this, { container, clauses, characters: Array.from(text), painted: [] });
    this.spans = clauses.map((_, clause) =>
      element("span", {
        class: "clause", role: "button", tabindex: clause ? -1 : 0, "data-number": clause + 1,
        click: () => getSelection().isCollapsed && onSelect(clause),
        keydown: (event) => this.press(event, clause, onSelect),
      }),
    );
    let clause = 0;
    const paragraph = ([begin, end, kind]) => {
      const parts = [];
      for (; clause < clauses.length && clauses[clause][0] < end; begin = clauses[clause++][1]) {
        parts.push(this.slice(begin, clauses[clause][0]), this.spans[clause]);
      }
      return element("p", { "data-kind": kind }, parts, this.slice(begin, end));
    };
    fill(container, blocks.map(paragraph));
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
    const layers = [[KEPT, summary.spans], [MENTION, mentions], [REPLACED, summary.replacements]];
    for (const [flag, spans] of layers) {
      for (const [begin, end] of spans) for (let at = begin; at < end; at++) flags[at] |= flag;
    }
    const newWords = new Map(summary.replacements.map(([begin, , words]) => [begin, words]));
    this.clauses.forEach(([begin, end], clause) => {
      const runs = [];
      for (let start = begin, at = begin + 1; at <= end; at++) {
        if (at < end && flags[at] === flags[start]) continue;
        runs.push(this.run(this.slice(start, at), flags[start], newWords.get(start)));
        start = at;
      }
      fill(this.spans[clause], runs).classList.toggle("kept", kept.has(clause));
    });
  }

  run(text, flags, newWords) {
    if (!flags) return text;
    const classes = [flags & MENTION && "mention", flags & REPLACED && "replaced"].filter(Boolean).join(" ");
    const title = newWords && `The summary says “${newWords}”`;
    return element(flags & KEPT ? "mark" : "span", { class: classes || null, title }, text);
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
