// A summary with the sentences that its reader has kept or cut by hand. All others stay as they are.
"use strict";

/** For each sentence that the choices move: whether it is now kept, and why. `hand` maps sentences to true or false. */
function consequences({ sentences, sentence_of }, summary, hand) {
  const clauseOf = (sentence) => `clause ${sentence_of.indexOf(sentence) + 1}`, changes = new Map();
  const needsOf = (sentence) => Object.entries(sentences[sentence].needs).map(([other, role]) => [Number(other), role]);
  const chosen = Object.keys(hand).map(Number);
  for (const sentence of chosen) {
    changes.set(sentence, { isKept: hand[sentence], reason: hand[sentence] ? "Kept: you chose it." : "Cut: you cut it." });
  }
  for (const sentence of chosen.filter((each) => hand[each])) {
    for (const [needed, role] of needsOf(sentence)) {
      if (needed in summary.sentences || changes.has(needed) || !sentences[needed]) continue;
      changes.set(needed, { isKept: true, reason: `Kept: you chose ${clauseOf(sentence)}, which needs ${role}.` });
    }
  }
  const cut = chosen.filter((each) => !hand[each] && each in summary.sentences);
  for (const gone of cut) {
    for (const sentence of Object.keys(summary.sentences).map(Number)) {
      const role = sentences[sentence].needs[gone];
      if (!role || changes.has(sentence)) continue;
      changes.set(sentence, { isKept: false, reason: `Cut: it needs ${clauseOf(gone)}, ${role}, which is now cut.` });
      cut.push(sentence);
    }
  }
  return changes;
}

function edited(report, summary, hand) {
  const { sentences, sentence_of } = report, changes = consequences(report, summary, hand);
  const before = Object.keys(summary.sentences).map(Number);
  const now = Object.keys(sentences).map(Number).filter((each) => changes.get(each)?.isKept ?? each in summary.sentences);
  const previous = new Map(before.map((sentence, at) => [sentence, before[at - 1]]));
  now.forEach((sentence, at) => {
    // Beside new neighbours, a pronoun could mean someone else, and a quotation could stay open.
    const lostNext = sentence + 1 in summary.sentences && now[at + 1] !== sentence + 1;
    if (changes.has(sentence) || !sentences[sentence].leans || (previous.get(sentence) === now[at - 1] && !lostNext)) return;
    changes.set(sentence, { isKept: true, isRewritten: true, reason: "Kept: its sentence now stands whole, as its neighbours have changed." });
  });
  const lines = now.map((index) => {
    const sentence = sentences[index];
    return { ...sentence, index, text: (!changes.has(index) && summary.sentences[index]) || sentence.text };
  });
  const separator = (at) => (!at ? "" : lines[at].paragraph === lines[at - 1].paragraph ? " " : "\n\n");
  const text = changes.size ? lines.map((line, at) => separator(at) + line.text).join("") : summary.text;
  const kept = new Set(summary.clauses);
  return {
    ...summary,
    lines,
    text,
    words: changes.size ? (text.match(/\S+/g)?.length ?? 0) : summary.words,
    changes,
    clauses: [...sentence_of.keys()].filter((clause) => changes.get(sentence_of[clause])?.isKept ?? kept.has(clause)),
    reason(clause) {
      const change = changes.get(sentence_of[clause]);
      return change && !(change.isRewritten && kept.has(clause)) ? change.reason : summary.reasons[summary.reason_of[clause]];
    },
  };
}
