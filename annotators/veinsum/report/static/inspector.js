// What the report says of a selected clause, fork or entity: plain words first, the linguistics one click on.
"use strict";

const inText = (...children) => element("span", { lang: report.language }, ...children);
const note = (...children) => element("p", { class: "note" }, ...children);

/** A part for those who want more. It stays open from one selection to the next. */
function furtherDetails(title, ...children) {
  const toggle = (event) => {
    live.isDetailed = event.target.open;
    showVein();
  };
  const content = element("div", { class: "stack" }, ...children);
  return element("details", { open: live.isDetailed ? "" : null, toggle }, element("summary", { class: "note" }, title), content);
}

function clauseLine(view, clause, number, content, onClick = () => select(view, clause)) {
  const click = () => {
    onClick();
    reveal(view, clause);
  };
  const isCurrent = clause === live.selection?.node;
  return element("li", {}, element("button", { click, "aria-current": isCurrent }, element("b", {}, number), content));
}

/** A reason, in which each clause that it names is a link and is quoted below. */
function describeReason(clause) {
  const [view] = views, { clauses } = view.tree, named = [];
  const parts = live.shown.reason(clause).split(/(?<=\s)(clause \d+)/).map((part, at) => {
    const other = part.split(" ")[1] - 1;
    if (at % 2 === 0 || !(other in clauses)) return part;
    named.push(other);
    return element("button", { class: "link", click: () => goTo(other) }, part);
  });
  return [
    element("p", { class: live.shown.clauses.includes(clause) ? "reason kept" : "reason", id: "reason" }, parts),
    named.length > 0 && element("ol", { class: "lines", id: "named" }, named.map((c) => clauseLine(view, c, c + 1, inText(clauses[c])))),
  ];
}

function describeClause(clause) {
  const sentence = report.sentence_of[clause], [begin, end] = report.clauses[clause];
  const isShown = live.shown.lines.some(({ index }) => index === sentence);
  const isWhole = report.sentence_of.every((each, c) => each !== sentence || live.shown.clauses.includes(c));
  const button = (label, click) => element("button", { class: "small", click }, label);
  const actions = [
    !isWhole && report.sentences[sentence] && button(isShown ? "Keep the whole sentence" : "Keep this sentence", () => choose(sentence, true)),
    isShown && button("Cut this sentence", () => choose(sentence, false)),
    server && button("Summarise around it", () => focusOn({ name: `clause ${clause + 1}`, options: { clause: clause + 1 } })),
  ];
  const meanings = report.referents.filter(([at]) => begin <= at && at < end).map(([, , meaning]) => meaning);
  const mentioned = report.entities.filter((each) => (server || each.summary) && each.mentions.some((m) => m.clause === clause));
  return [
    ...describeReason(clause),
    element("div", { class: "row", id: "actions" }, actions),
    report.sentences[sentence] && element("p", { class: "note", id: "place" }, `From ${report.sentences[sentence].place}.`),
    meanings.length > 0 && element("p", { class: "note", id: "meanings" }, `${[...new Set(meanings)].join("; ")}.`),
    mentioned.length > 0 && element("div", { class: "chips" }, mentioned.map(entityChip)),
  ];
}

function describeStructure(view, node) {
  const { tree } = view, { nuc, nucleus, parent, left, right, match } = tree.nodes[node], vein = tree.vein(node);
  const name = (each) => tree.name(each).toLowerCase(), kept = new Set(live.shown.clauses);
  const relation = (fork) => {
    const { relation } = tree.nodes[fork];
    return relation ? ` The relation is “${relation}”: ${report.relations[relation]}.` : "";
  };
  const role = parent < 0 ? "The whole text."
    : `${nucleus ? "A main part (nucleus)" : "A supporting part (satellite)"} of ${name(parent)}.${nuc ? "" : relation(parent)}`;
  const joining = nuc && {
    N_N: `${tree.name(left)} and ${name(right)} weigh the same (N_N).`,
    N_S: `The second part, ${name(right)}, supports the first (N_S).`,
    S_N: `The first part, ${name(left)}, supports the second (S_N).`,
  }[nuc];
  const comparison = {
    same: "The other tree has the same node.",
    span: "The other tree has this span with another nuclearity.",
    other: "The other tree has no node over this span.",
  }[match];
  const line = (clause) => {
    const fate = view === views[0] && element("small", {}, kept.has(clause) ? "in the summary" : "cut");
    return clauseLine(view, clause, vein.get(clause) ? `(${clause + 1})` : clause + 1, element("span", {}, inText(tree.clauses[clause]), fate));
  };
  return [
    element("p", { id: "role" }, [role, nuc && joining + relation(node), comparison].filter(Boolean).join(" ")),
    nuc && element("h3", {}, "Head"),
    nuc && note("The clauses that are left when every supporting part is taken away."),
    nuc && element("p", { class: "expression", id: "head" }, tree.head(node).map((c) => c + 1).join(" ")),
    element("h3", {}, "Vein"),
    note(
      "The line of thought that leads here, by the tree. A short summary may cut parts of it.",
      [...vein.values()].includes(true) && " A number in brackets is a supporting clause that comes earlier.",
    ),
    element("ol", { class: "lines", id: "vein" }, [...vein.keys()].map(line)),
  ];
}

function describeNode({ view, node }) {
  const structure = describeStructure(view, node), isOurClause = view === views[0] && !view.tree.nodes[node].nuc;
  const further = byId("tree-panel").hidden ? [furtherDetails("Its place in the text’s structure", structure)] : structure;
  return {
    title: `${view === views[0] ? "" : "Gold · "}${view.tree.name(node)}`,
    body: isOurClause ? [...describeClause(node), ...further] : structure,
  };
}

function describeEntity({ name, facts, mentions }) {
  const line = ({ span, clause }, remark) => {
    const content = element("span", {}, inText(source.slice(...span)), remark && element("small", {}, remark));
    return clauseLine(views[0], clause, clause + 1, content, () => views[0].select(clause));
  };
  const meaning = ({ span, zero, confidence }) => {
    if (!confidence || source.slice(...span) === name) return "";
    return `${zero ? "its unspoken subject is" : "means"} ${name}, ${Math.min(99, Math.round(100 * confidence))}% sure`;
  };
  const clues = (rules) => rules.map((rule) => `${rule}: ${report.rules[rule] ?? "a rule of your own rules.xml"}`).join("\n");
  const ruled = mentions.filter(({ rules }) => rules?.length);
  return {
    title: "Mentions",
    body: [
      element("p", { class: "reason" }, inText(name), element("span", { class: "note" }, ` · ${plural(mentions.length, "mention")}`)),
      element("ol", { class: "lines", id: "chain" }, mentions.map((each) => line(each, meaning(each)))),
      ruled.length > 0 && furtherDetails(
        "How they were linked",
        note(facts.length > 0 && `Taken as: ${facts.join(", ")}. `, "These rules applied, for or against each link."),
        element("ol", { class: "lines", id: "rules" }, ruled.map((each) => line(each, clues(each.rules)))),
      ),
    ],
  };
}

function inspect() {
  const inspector = byId("inspector"), hadFocus = inspector.contains(document.activeElement), entity = focusedEntity();
  const shown = live.selection ? describeNode(live.selection) : entity && describeEntity(entity);
  inspector.hidden = !shown;
  byId("hint").hidden = Boolean(shown);
  if (!shown) return;
  if (!hadFocus || shown.title !== byId("inspector-title").textContent) byId("inspector-body").scrollTop = 0;
  byId("inspector-title").textContent = shown.title;
  fill(byId("inspector-body"), shown.body);
  if (hadFocus && !inspector.contains(document.activeElement)) {
    (inspector.querySelector("#actions button") ?? inspector).focus({ preventScroll: true });
  }
}
