// The citation browser. Its data comes from citation_page.py.
const { topics, facets: facetOrder } = JSON.parse(byId("data").textContent);
const state = { topic: topics[0], paper: 0, tab: "Cited for", summary: 0, byFacet: false, facet: "", citance: null, sentences: [] };

const sentenceText = (index) => state.topic.papers[0].sections.flatMap(([, texts]) => texts)[index];
const isShown = (index) => !state.facet || state.topic.citances[index].facets.includes(state.facet);
const passageOf = (citance) => state.topic.passages.find(({ citances }) => citances.includes(citance));
const citancesOf = (sentence) =>
  state.topic.passages.flatMap(({ sentences, citances }) => (sentences.includes(sentence) ? citances.filter(isShown) : []));
const weakTag = () =>
  element("span", { class: "facet weak", title: "No sentence of the paper clearly bears this citance out." }, "weak match");
const facetTag = (facet) => facet && element("span", { class: "facet" }, facet);
const prose = (...children) => element("p", { class: "prose" }, ...children);

/** Running text that acts as a button, which a real one cannot do across lines. */
function pressable(attributes, action, ...children) {
  const keydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    action();
  };
  return element("span", { ...attributes, role: "button", tabindex: 0, click: action, keydown }, ...children);
}

function toggle(label, pressed, action) {
  const click = () => {
    action();
    showSide();
    [...document.querySelectorAll("button")].find((button) => button.textContent === label)?.focus();
  };
  return element("button", { class: "small", "aria-pressed": pressed, click }, label);
}

function citanceSpan(index, leavesPaper = true) {
  const [before, marker, after] = state.topic.citances[index].parts;
  if (!leavesPaper && !isShown(index)) return before + marker + after;
  const attributes = { class: "citance", "data-citance": index };
  return pressable(attributes, () => chooseCitance(index, leavesPaper), before, marker && element("mark", {}, marker), after);
}

function testimony(index) {
  const { citing, weak } = state.topic.citances[index];
  const click = (event) => {
    event.preventDefault();
    showPaper(state.topic.papers.findIndex((paper, at) => at > 0 && paper.id === citing));
    chooseCitance(index, false);
    reveal(`[data-citance="${index}"]`);
  };
  const origin = citing && element("a", { class: "origin", href: "#", click }, citing);
  return element("p", { class: "prose testimony" }, citanceSpan(index), " ", origin, " ", weak && weakTag());
}

const quotedSpan = (index) => pressable({ class: "quoted" }, () => chooseSentences([index]), sentenceText(index));

// The left pane

function citedSentence(text, position) {
  const count = citancesOf(position).length;
  if (!count) return element("span", { "data-sentence": position }, text);
  const badge = element("sup", { class: "count", title: plural(count, "citance") }, count);
  return pressable({ class: "cited", "data-sentence": position }, () => chooseSentences([position]), text, badge);
}

function showPaper(index) {
  const paper = state.topic.papers[index];
  state.paper = byId("paper").selectedIndex = index;
  byId("link").hidden = !paper.url;
  byId("link").href = paper.url;
  let [position, resume] = [-1, 0];
  const sentence = (text) => {
    position += 1;
    if (index === 0) return citedSentence(text, position);
    if (position < resume) return null;
    const [citance, length] = paper.places[position] ?? [];
    resume = position + (length ?? 0);
    return length ? citanceSpan(citance, false) : text;
  };
  const sections = paper.sections.flatMap(([title, texts], number) => {
    const sentences = texts.map(sentence);
    const heading = number === 0 && paper.title && element("h1", {}, sentences.shift());
    const body = sentences.length > 0 && prose(sentences.flatMap((each) => [each, " "]));
    return [heading, title && element("h2", {}, title), body];
  });
  const unplaced = (paper.unplaced ?? []).map((citance) => prose(citanceSpan(citance, false)));
  fill(byId("text"), unplaced.length > 0 && element("h2", {}, "Citances"), unplaced, sections).scrollTop = 0;
  markChosen();
}

function reveal(selector) {
  const target = byId("text").querySelector(selector);
  byId("text").scrollTop = target ? target.offsetTop - 60 : 0;
}

function markChosen() {
  for (const each of document.querySelectorAll("[data-citance], [data-sentence]")) {
    const { citance, sentence } = each.dataset;
    each.classList.toggle("chosen", citance ? +citance === state.citance : state.sentences.includes(+sentence));
  }
}

function showSpan(...children) {
  fill(byId("span"), ...children).hidden = children.length === 0;
  markChosen();
}

/** Show what a citance cites: in the cited paper itself, or under the citing paper that is being read. */
function chooseCitance(index, leavesPaper) {
  const citance = state.topic.citances[index];
  const { sentences } = passageOf(index);
  Object.assign(state, { citance: index, sentences });
  const label = sentences.length ? `${citance.weak ? "May cite" : "Cites"} ${plural(sentences.length, "sentence")}` : "Cites the work as a whole";
  const heading = element("div", { class: "row" }, element("h2", {}, label), citance.facets.map(facetTag), citance.weak && weakTag());
  const others = sentences.length ? citance.cited.filter((sentence) => !sentences.includes(sentence)) : [];
  const quoted = (some) => some.map((sentence) => prose(quotedSpan(sentence)));
  showSpan(heading, quoted(sentences), others.length > 0 && element("h3", {}, "Also possible"), quoted(others));
  if (!leavesPaper) return;
  showPaper(0);
  reveal(".chosen");
}

function chooseSentences(sentences) {
  Object.assign(state, { citance: null, sentences });
  const citances = citancesOf(sentences[0]);
  const heading = element("h2", {}, `Cited by ${plural(citances.length, "citance")}`);
  showSpan(...(citances.length ? [heading, citances.map(testimony)] : []));
  if (state.paper !== 0) showPaper(0);
  reveal(".chosen");
}

// The right pane

/** The passages with their citances of the chosen facet, ranked by the papers that those come from. */
function passageCards() {
  const firm = (citances) => citances.filter((index) => !state.topic.citances[index].weak);
  const passages = state.topic.passages.map((passage) => {
    const citances = passage.citances.filter(isShown);
    const papers = new Set(firm(citances).map((index) => state.topic.citances[index].citing || index)).size;
    return { ...passage, citances, papers, facet: state.facet || passage.facet };
  });
  const shown = passages.filter(({ citances }) => citances.length).sort((a, b) => b.papers - a.papers);
  return shown.length ? shown.map(passageCard) : element("p", { class: "note" }, "No citance has this facet.");
}

function passageCard({ sentences, citances: [typical, ...others], papers, facet }) {
  const more = element("summary", {}, plural(others.length, "more citance"));
  return element(
    "article",
    { class: papers ? "passage stack" : "passage stack doubtful" },
    element("div", { class: "row" }, element("strong", {}, papers ? plural(papers, "paper") : "Weak match"), facetTag(facet)),
    prose(sentences.length ? sentences.flatMap((index) => [quotedSpan(index), " "]) : "The work as a whole."),
    testimony(typical),
    others.length > 0 && element("details", {}, more, others.map(testimony)),
  );
}

function summaryView() {
  const { summaries, citances, facets, gold } = state.topic;
  const summary = summaries[state.summary];
  const items = [
    ...summary.citances.map((index) => [citances[index].facets[0], testimony(index)]),
    ...summary.sentences.map((index) => [facets[index], prose(quotedSpan(index))]),
  ].filter(([facet]) => !state.facet || facet === state.facet);
  const grouped = [...facetOrder, ""].flatMap((facet) => {
    const group = items.filter(([own]) => (own ?? "") === facet).map(([, line]) => line);
    return group.length ? [element("h3", {}, facet), ...group] : [];
  });
  const lambdas = [...summaries.keys()]
    .sort((a, b) => summaries[a].lambda - summaries[b].lambda)
    .map((at) => toggle(`λ ${summaries[at].lambda}`, at === state.summary, () => (state.summary = at)));
  return [
    element("div", { class: "row" }, lambdas, toggle("By facet", state.byFacet, () => (state.byFacet = !state.byFacet))),
    element("p", { class: "note" }, "A high λ favours relevant sentences, and a low one varied ones."),
    ...(state.byFacet ? grouped : items.map(([, line]) => line)),
    ...Object.entries(gold).flatMap(([kind, text]) => [element("h2", {}, `Gold summary: ${kind}`), prose(text)]),
  ];
}

function showSide() {
  const views = { "Cited for": passageCards, Summaries: summaryView };
  fill(byId("tabs"), Object.keys(views).map((tab) => toggle(tab, tab === state.tab, () => (state.tab = tab))));
  fill(byId("side"), views[state.tab]()).scrollTop = 0;
  markChosen();
}

function showTopic(index) {
  Object.assign(state, { topic: topics[index], summary: 0, citance: null, sentences: [] });
  byId("topic").selectedIndex = index;
  byId("pipeline").textContent = state.topic.pipeline ? `pipeline ${state.topic.pipeline}` : "";
  const options = state.topic.papers.map((paper, at) => {
    const count = at && Object.keys(paper.places).length + paper.unplaced.length;
    return element("option", {}, at ? `${paper.id || "Citing sentences"} (${plural(count, "citance")})` : "The cited paper");
  });
  fill(byId("paper"), options);
}

// The address holds the topic, the paper and the facet, so that Back, Reload and bookmarks work.

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  showTopic(Math.max(topics.findIndex(({ papers }) => papers[0].id === wanted.get("topic")), 0));
  byId("facet").value = state.facet = facetOrder.includes(wanted.get("facet")) ? wanted.get("facet") : "";
  showSpan();
  showPaper(state.topic.papers[wanted.get("paper")] ? Number(wanted.get("paper")) : 0);
  showSide();
  reveal(".citance");
}

function goTo(topic, paper) {
  const address = `#${new URLSearchParams({ topic: topic.papers[0].id, paper, facet: byId("facet").value })}`;
  history.pushState(null, "", address);
  followAddress();
}

fill(byId("topic"), topics.map(({ papers: [{ id, title }] }) => element("option", {}, title ? `${id} · ${title}` : id)));
fill(byId("facet"), ["", ...facetOrder].map((value) => element("option", { value }, value || "all")));
byId("topic").onchange = () => goTo(topics[byId("topic").selectedIndex], 0);
byId("paper").onchange = byId("facet").onchange = () => goTo(state.topic, byId("paper").selectedIndex);
addEventListener("popstate", followAddress);
followAddress();
