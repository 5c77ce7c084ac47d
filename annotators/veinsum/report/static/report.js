// The report: shows what Python has computed, and asks the server, where there is one, for the rest.
"use strict";

const blankPage = document.documentElement.cloneNode(true); // what Save report fills in
const report = JSON.parse(byId("data").textContent);
const server = document.querySelector(".report").dataset.server;
const slider = byId("length");
const tabs = [...document.querySelectorAll("[role='tab']")];

/** What is on the screen. It outlasts a reload, and goes into a saved report. */
const state = {
  stop: report.start,
  words: null,
  focus: null, // {name, options}: what the summary is about, when not the whole report's choice
  summary: report.lengths[report.start].summary,
  hand: {}, // sentences that the reader has kept (true) or cut (false)
  tab: report.agreement ? 1 : 0,
  ...report.state,
  ...(history.state?.id === report.id && history.state),
  id: report.id,
};
const live = {
  shown: null, // the summary with the reader's changes
  selection: null, // {view, node}
  wanted: null, // the length and focus that the server is working on
  isDetailed: false,
};

const source = new SourceView(byId("source"), report, (clause) => {
  select(views[0], clause);
  source.spans[clause].scrollIntoView({ block: "nearest" }); // On a narrow screen the inspector may cover it.
});
const views = Object.entries(report.trees).map(([name, nodes]) => {
  const view = new TreeView(byId(`${name}-tree`), new Tree(nodes), (node) => select(view, node), report.relations);
  byId(`${name}-save`).onclick = () => download(`${report.name}-${name}-tree.svg`, "image/svg+xml", view.toSvg());
  return view;
});

// The summary

const focusedEntity = (focus = state.focus) => focus && report.entities.find(({ chain }) => chain === focus.options.chain);

function embeddedSummary({ stop, words, focus }) {
  if (words) return undefined;
  if (!focus) return report.lengths[stop].summary;
  return stop === report.start ? focusedEntity(focus)?.summary : undefined;
}

/** Change the length or the focus. Until the new summary is there, the old one keeps its own labels. */
async function change(changes) {
  const { stop, words, focus } = { ...(live.wanted ?? state), ...changes }, wanted = (live.wanted = { stop, words, focus });
  let summary = embeddedSummary(wanted), problem = "";
  if (!summary) {
    byId("summary").setAttribute("aria-busy", true);
    const length = words ? { words } : report.lengths[stop].options;
    try {
      summary = await ask("POST", `${server}/summary`, { ...length, ...(focus && { ...focus.options, by_section: false }) });
    } catch ({ message }) {
      problem = `${message}\nThe summary below is still the earlier one.`;
    }
    if (wanted !== live.wanted) return;
  }
  if (summary) Object.assign(state, wanted, { summary });
  live.wanted = null;
  byId("problem").textContent = problem;
  byId("summary").setAttribute("aria-busy", false);
  showSummary();
}

function summaryBlocks(lines) {
  const sentence = ({ index, text, place }) => {
    const open = () => goTo(live.shown.clauses.find((c) => report.sentence_of[c] === index) ?? report.sentence_of.indexOf(index));
    const keydown = (event) => event.key === "Enter" && open();
    const click = () => getSelection().isCollapsed && open();
    return element("span", { class: "sentence", role: "link", tabindex: 0, "data-sentence": index, title: `From ${place}`, click, keydown }, text);
  };
  return [...Map.groupBy(lines, ({ paragraph }) => paragraph).values()].flatMap((group, at) => {
    const [{ kind, place }] = group, parts = group.flatMap((line, next) => [next > 0 && " ", sentence(line)]);
    return [at > 0 && "\n\n", element("p", { "data-kind": kind, "data-place": kind === "heading" ? null : place }, parts)];
  });
}

function showSummary() {
  const { focus } = state, entity = focusedEntity(), shown = (live.shown = edited(report, state.summary, state.hand));
  const label = state.words ? plural(state.words, "word") : report.lengths[state.stop].label;
  byId("length-shown").textContent = label;
  slider.setAttribute("aria-valuetext", label);
  Object.assign(slider, { value: (live.wanted ?? state).stop, disabled: Boolean(focus && !server) });
  fill(byId("summary"), shown.lines.length ? summaryBlocks(shown.lines) : shown.text || element("span", { class: "note", lang: "en" }, "Nothing is kept."));
  byId("size").textContent = `${plural(shown.words, "word")} · ${plural(Array.from(shown.text).length, "character")}`;
  byId("focus-name").textContent = focus?.name ?? report.focus;
  byId("focus").hidden = !byId("focus-name").textContent;
  byId("unfocus").hidden = !focus;
  byId("needs-server").hidden = !slider.disabled;
  showEdits(shown);
  const warnings = [...report.warnings, ...shown.warnings].map((each) => `${each[0].toUpperCase()}${each.slice(1)}.`);
  byId("warnings").textContent = warnings.join("\n");
  for (const chip of byId("entities").children) chip.setAttribute("aria-pressed", Number(chip.dataset.chain) === entity?.chain);
  source.showSummary(shown, entity?.mentions.map(({ span }) => span) ?? []);
  views[0].kept = new Set(shown.clauses);
  views[0].paint();
  markSentence();
  inspect();
  remember(state);
}

function showEdits({ changes }) {
  const moved = [...changes].filter(([, { isRewritten }]) => !isRewritten);
  const counted = (verb, isKept, others) => {
    const all = moved.filter(([, each]) => each.isKept === isKept), own = all.filter(([sentence]) => sentence in state.hand).length;
    return own > 0 && `You ${verb} ${plural(own, "sentence")}${all.length > own ? `, and ${all.length - own} more ${others}` : ""}.`;
  };
  byId("edits").hidden = !moved.length;
  byId("edit-count").textContent = [counted("kept", true, "had to come along"), counted("cut", false, "had to go too")].filter(Boolean).join(" ");
}

function choose(sentence, isKept) {
  state.hand[sentence] = isKept;
  showSummary();
}

function focusOn(focus) {
  if (server) byId("query").value = "";
  return change(focus && !server ? { focus, stop: report.start, words: null } : { focus, ...(!server && { words: null }) });
}

function entityChip(entity) {
  const click = () => {
    if (focusedEntity() === entity && !live.selection) return focusOn(null);
    select(null);
    return focusOn({ name: entity.name, options: { chain: entity.chain } });
  };
  const count = element("small", {}, entity.mentions.length);
  return element("button", { class: "chip", title: entity.name, "data-chain": entity.chain, click }, inText(entity.name), count);
}

// The selection

function select(view, node = -1) {
  live.selection = view && { view, node };
  for (const each of views) each.select(each === view ? node : view?.tree.nodes[node].twin ?? -1);
  for (const each of views) if (view && each !== view) each.alignWith(view);
  showVein();
  inspect();
  markSentence();
}

/** Show the selected clause's sentence in the summary, without scrolling the page. */
function markSentence() {
  const pane = byId("summary"), selected = String(report.sentence_of[views[0].selected]);
  for (const sentence of pane.querySelectorAll(".sentence")) {
    if (!sentence.classList.toggle("selected", sentence.dataset.sentence === selected)) continue;
    const [inner, outer] = [sentence, pane].map((each) => each.getBoundingClientRect());
    pane.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
  }
}

function showVein() {
  const { selected, tree } = views[0], isShown = selected >= 0 && (live.isDetailed || state.tab > 0 || Boolean(tree.nodes[selected].nuc));
  source.showVein(isShown ? tree.vein(selected) : new Map(), selected);
  byId("vein-legend").hidden = !isShown;
}

function reveal(view, clause) {
  if (byId("tree-panel").hidden) source.spans[clause].scrollIntoView({ block: "nearest" });
  else view.reveal();
}

function goTo(clause) {
  select(views[0], clause);
  reveal(views[0], clause);
}

function closeInspector() {
  const hadFocus = byId("inspector").contains(document.activeElement);
  if (live.selection) select(null);
  else if (focusedEntity()) focusOn(null);
  if (hadFocus) document.querySelector("[role='tabpanel']:not([hidden]) :is(.clause, .node)[tabindex='0']")?.focus({ preventScroll: true });
}

// The controls

function showTab(index) {
  state.tab = index;
  tabs.forEach((each, at) => {
    each.setAttribute("aria-selected", at === index);
    byId(each.getAttribute("aria-controls")).hidden = at !== index;
  });
  byId("tree-tools").hidden = byId("tree-panel").hidden;
  tabStop(tabs[index].parentNode, tabs[index]);
  if (byId("tree-panel").hidden) source.spans[views[0].selected]?.scrollIntoView({ block: "center" });
  else views.toReversed().forEach((view) => view.reveal());
  showVein();
  inspect();
  remember(state);
}

/** The page as it stands, made without the server, which may have gone. */
function savedPage() {
  const page = blankPage.cloneNode(true), policy = page.querySelector("meta[http-equiv]");
  for (const part of page.querySelectorAll("[data-served]")) part.remove();
  policy.content = policy.content.replace("; connect-src 'self'", "");
  page.querySelector(".report").dataset.server = "";
  page.querySelector("#summary").textContent = live.shown.text;
  page.querySelector("#data").textContent = JSON.stringify({ ...report, id: Date.now(), state }).replaceAll("<", "\\u003c");
  return `<!doctype html>\n${page.outerHTML}`;
}

tabs.forEach((tab, index) => {
  tab.onclick = () => showTab(index);
  tab.onkeydown = (event) => {
    const next = neighbour(tabs, event);
    next?.focus();
    next?.click();
  };
});
for (const button of document.querySelectorAll("[data-rows]")) {
  button.onclick = () => views.forEach((view) => view.fold(Number(button.dataset.rows || OPEN_ROWS)));
}
slider.oninput = () => {
  if (server) byId("words").value = "";
  change({ stop: Number(slider.value), words: null });
};
byId("unfocus").onclick = () => focusOn(null).then(() => slider.focus());
byId("unedit").onclick = () => {
  state.hand = {};
  showSummary();
};
byId("close").onclick = closeInspector;
addEventListener("keydown", (event) => event.key === "Escape" && closeInspector());
byId("copy").onclick = () => copy(byId("copy"), live.shown.text);
byId("save-summary").onclick = () => download(`${report.name}-summary.txt`, "text/plain", `${live.shown.text}\n`);
byId("save-report").onclick = () => download(`${report.name}-report.html`, "text/html", savedPage());
if (server) {
  byId("query").value = state.focus?.options.query ?? "";
  byId("words").value = state.words ?? "";
  byId("custom").onsubmit = (event) => {
    event.preventDefault();
    const query = byId("query").value.trim(), unasked = state.focus?.options.query ? null : state.focus;
    change({ words: byId("words").valueAsNumber || null, focus: query ? { name: `“${query}”`, options: { query } } : unasked });
  };
}

fill(byId("entities"), report.entities.filter(({ summary }) => summary).map(entityChip));
byId("entities").onkeydown = (event) => {
  const next = neighbour([...byId("entities").children], event);
  if (next) tabStop(byId("entities"), next).focus();
};
[...byId("entities").children].forEach((chip, index) => (chip.tabIndex = index ? -1 : 0));
showSummary();
showTab(state.tab);
