// The report: shows what Python has computed, and asks the server, where there is one, for the rest.
"use strict";

const report = JSON.parse(byId("data").textContent);
const server = document.querySelector(".report").dataset.server;
const slider = byId("length");
const state = {
  focus: null, // {name, options, entity}: what the summary is about, when not the whole report's choice
  words: null,
  summary: null,
  selection: null, // {view, node}
  request: 0,
};

const source = new SourceView(byId("source"), report, (clause) => {
  select(views[0], clause);
  source.spans[clause].scrollIntoView({ block: "nearest" }); // On a narrow screen the inspector may cover it.
});
const views = Object.entries(report.trees).map(([name, nodes]) => {
  const view = new TreeView(byId(`${name}-tree`), new Tree(nodes), (node) => select(view, node));
  byId(`${name}-save`).onclick = () => download(`${name}-tree.svg`, "image/svg+xml", view.toSvg());
  return view;
});
const inText = (...children) => element("span", { lang: report.language }, ...children);

// The summary

function embeddedSummary() {
  if (state.words) return undefined;
  if (!state.focus) return report.lengths[slider.value].summary;
  return Number(slider.value) === report.start ? state.focus.entity?.summary : undefined;
}

async function update() {
  const request = ++state.request;
  let summary = embeddedSummary(), problem = "";
  if (!summary) {
    byId("summary").setAttribute("aria-busy", true);
    const length = state.words ? { words: state.words } : report.lengths[slider.value].options;
    try {
      summary = await ask("POST", `${server}/summary`, { ...length, ...state.focus?.options });
    } catch (error) {
      problem = error.message;
    }
    if (request !== state.request) return;
  }
  byId("problem").textContent = problem;
  byId("summary").setAttribute("aria-busy", false);
  state.summary = summary ?? state.summary;
  showSummary();
}

function showSummary() {
  const { summary, focus } = state;
  const label = state.words ? plural(state.words, "word") : report.lengths[slider.value].label;
  byId("length-shown").textContent = label;
  slider.setAttribute("aria-valuetext", label);
  slider.disabled = Boolean(focus && !server);
  fill(byId("summary"), summary.text || element("span", { class: "note", lang: "en" }, "Nothing is kept at this length."));
  byId("size").textContent = `${plural(summary.words, "word")} · ${plural(summary.clauses.length, "clause")}`;
  byId("focus").hidden = !focus;
  byId("focus-name").textContent = focus?.name ?? "";
  for (const chip of byId("entities").children) {
    chip.setAttribute("aria-pressed", Number(chip.dataset.chain) === focus?.entity?.chain);
  }
  source.showSummary(summary, focus?.entity?.mentions.map(({ span }) => span) ?? []);
  views[0].kept = new Set(summary.clauses);
  views[0].paint();
  inspect();
}

function focusOn(focus) {
  state.focus = focus;
  if (!focus?.options.query && server) byId("query").value = "";
  if (focus && !server) slider.value = report.start;
  return update();
}

function entityChip(entity) {
  const click = async () => {
    if (state.focus?.entity === entity && !state.selection) return focusOn(null);
    select(null);
    await focusOn({ name: entity.name, options: { chain: entity.chain }, entity });
  };
  const count = element("small", {}, entity.mentions.length);
  return element("button", { class: "chip", title: entity.name, "data-chain": entity.chain, click }, inText(entity.name), count);
}

// The selection, and what the inspector says of it

function select(view, node = -1) {
  state.selection = view && { view, node };
  for (const each of views) each.select(each === view ? node : view?.tree.nodes[node].twin ?? -1);
  for (const each of views) if (view && each !== view) each.alignWith(view);
  const ours = views[0].selected;
  source.showVein(ours < 0 ? new Map() : views[0].tree.vein(ours), ours);
  inspect();
}

function clauseLine(view, clause, number, content, onClick = () => select(view, clause)) {
  const click = () => {
    onClick();
    if (byId("tree-panel").hidden) source.spans[clause].scrollIntoView({ block: "nearest" });
    else view.reveal();
  };
  const isCurrent = clause === state.selection?.node;
  return element("li", {}, element("button", { click, "aria-current": isCurrent }, element("b", {}, number), content));
}

function describeNode({ view, node }) {
  const { tree } = view, { nuc, nucleus, parent, match } = tree.nodes[node], vein = tree.vein(node);
  const isOurClause = view === views[0] && !nuc, { clauses, reasons, reason_of } = state.summary;
  const number = (clause) => (vein.get(clause) ? `(${clause + 1})` : clause + 1);
  const role = parent < 0 ? "The root" : `${nucleus ? "A nucleus" : "A satellite"} of ${tree.name(parent).toLowerCase()}`;
  const matches = {
    same: " The other tree has the same node.",
    span: " The other tree has this span with another nuclearity.",
    other: " The other tree has no node over this span.",
  };
  const mentioned = report.entities.filter(
    (entity) => isOurClause && (server || entity.summary) && entity.mentions.some(({ clause }) => clause === node),
  );
  const focusHere = () => focusOn({ name: `clause ${node + 1}`, options: { clause: node + 1 } });
  const chips = mentioned.map(entityChip);
  if (isOurClause && server) chips.push(element("button", { class: "small", click: focusHere }, "Summarise around it"));
  return {
    title: `${view === views[0] ? "" : "Gold · "}${tree.name(node)}`,
    body: [
      isOurClause && element("p", { class: clauses.includes(node) ? "reason kept" : "reason", id: "reason" }, reasons[reason_of[node]]),
      element("p", { class: "note" }, `${role}${nuc ? `, joined as ${nuc}` : ""}.${matches[match] ?? ""}`),
      chips.length > 0 && element("div", { class: "chips" }, chips),
      nuc && element("h3", {}, "Head"),
      nuc && element("p", { class: "expression", id: "head" }, tree.head(node).map((c) => c + 1).join(" ")),
      element("h3", {}, "Vein: the clauses it needs"),
      element("ol", { class: "lines", id: "vein" }, [...vein.keys()].map((c) => clauseLine(view, c, number(c), inText(tree.clauses[c])))),
      [...vein.values()].includes(true) && element("p", { class: "note" }, "A number in brackets is marked: a left satellite lends it."),
    ],
  };
}

function describeEntity({ name, facts, mentions }) {
  const line = ({ span, clause, why }) =>
    clauseLine(views[0], clause, clause + 1, element("span", {}, inText(source.slice(...span)), why && element("small", {}, why)), () => views[0].select(clause));
  return {
    title: "Chain",
    body: [
      element("p", { class: "reason" }, inText(name), element("span", { class: "note" }, ` · ${[plural(mentions.length, "mention"), ...facts].join(" · ")}`)),
      element("ol", { class: "lines", id: "chain" }, mentions.map(line)),
    ],
  };
}

function inspect() {
  const inspector = byId("inspector"), hadFocus = inspector.contains(document.activeElement);
  const entity = state.focus?.entity;
  const shown = state.selection ? describeNode(state.selection) : entity && describeEntity(entity);
  inspector.hidden = !shown;
  byId("hint").hidden = Boolean(shown);
  if (!shown) return;
  if (!hadFocus || shown.title !== byId("inspector-title").textContent) byId("inspector-body").scrollTop = 0;
  byId("inspector-title").textContent = shown.title;
  fill(byId("inspector-body"), shown.body);
  if (hadFocus && !inspector.contains(document.activeElement)) {
    (inspector.querySelector("[aria-current='true']") ?? inspector).focus();
  }
}

function closeInspector() {
  const hadFocus = byId("inspector").contains(document.activeElement);
  if (state.selection) select(null);
  else if (state.focus) focusOn(null);
  if (hadFocus) document.querySelector("[role='tabpanel']:not([hidden]) :is(.clause, .node)[tabindex='0']")?.focus({ preventScroll: true });
}

// The controls

const tabs = [...document.querySelectorAll("[role='tab']")];

function showTab(tab) {
  for (const each of tabs) {
    each.setAttribute("aria-selected", each === tab);
    byId(each.getAttribute("aria-controls")).hidden = each !== tab;
  }
  tabStop(tab.parentNode, tab);
  if (byId("tree-panel").hidden) source.spans[views[0].selected]?.scrollIntoView({ block: "center" });
  else views.toReversed().forEach((view) => view.reveal());
}

for (const tab of tabs) {
  tab.onclick = () => showTab(tab);
  tab.onkeydown = (event) => {
    const next = neighbour(tabs, event);
    next?.focus();
    next?.click();
  };
}
for (const button of document.querySelectorAll("[data-rows]")) {
  button.onclick = () => views.forEach((view) => view.fold(Number(button.dataset.rows || OPEN_ROWS)));
}
slider.oninput = () => {
  state.words = null;
  if (server) byId("words").value = "";
  update();
};
byId("unfocus").onclick = () => focusOn(null).then(() => slider.focus());
byId("close").onclick = closeInspector;
addEventListener("keydown", (event) => event.key === "Escape" && closeInspector());
byId("copy").onclick = () => {
  getSelection().selectAllChildren(byId("summary"));
  navigator.clipboard?.writeText(state.summary.text).catch(() => {}); // Where that is refused, it stays selected.
};
if (server) {
  byId("custom").onsubmit = (event) => {
    event.preventDefault();
    const query = byId("query").value.trim();
    state.words = byId("words").valueAsNumber || null;
    if (query) focusOn({ name: `“${query}”`, options: { query } });
    else focusOn(state.focus?.options.query ? null : state.focus);
  };
}

fill(byId("entities"), report.entities.filter(({ summary }) => summary).map(entityChip));
byId("entities").onkeydown = (event) => {
  const next = neighbour([...byId("entities").children], event);
  if (next) tabStop(byId("entities"), next).focus();
};
[...byId("entities").children].forEach((chip, index) => (chip.tabIndex = index ? -1 : 0));
if (report.agreement) showTab(tabs[1]);
slider.value = report.start;
update();
