// The citation browser. Its data comes from citation_page.py.
const { topics, facets: facetOrder } = JSON.parse(byId("data").textContent);
const state = { topic: topics[0], paper: 0, tab: "Cited for", summary: 0, byFacet: false, citance: null, sentences: [] };

const sentenceText = (index) => state.topic.papers[0].sections.flatMap(([, texts]) => texts)[index];
const citancesOf = (sentence) =>
  state.topic.citances.flatMap((each, index) => (!each.wholeWork && each.cited.includes(sentence) ? [index] : []));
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
  const attributes = { class: "citance", "data-citance": index };
  return pressable(attributes, () => chooseCitance(index, leavesPaper), before, marker && element("mark", {}, marker), after);
}

function testimony(index) {
  const { citing } = state.topic.citances[index];
  const click = (event) => {
    event.preventDefault();
    showPaper(state.topic.papers.findIndex((paper, at) => at > 0 && paper.id === citing));
    chooseCitance(index, false);
    reveal(`[data-citance="${index}"]`);
  };
  const origin = citing && element("a", { class: "origin", href: "#", click }, citing);
  return element("p", { class: "prose testimony" }, citanceSpan(index), " ", origin);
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
  Object.assign(state, { citance: index, sentences: citance.wholeWork ? [] : citance.cited });
  const label = citance.wholeWork ? "Cites the work as a whole" : `Cites ${plural(citance.cited.length, "sentence")}`;
  const heading = element("div", { class: "row" }, element("h2", {}, label), citance.facets.map(facetTag));
  showSpan(heading, state.sentences.map((sentence) => prose(quotedSpan(sentence))));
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

function passageCard({ sentences, citances: [typical, ...others], papers, facet }) {
  const more = element("summary", {}, plural(others.length, "more citance"));
  return element(
    "article",
    { class: "passage stack" },
    element("div", { class: "row" }, element("strong", {}, plural(papers, "paper")), facetTag(facet)),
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
  ];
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
  const views = { "Cited for": () => state.topic.passages.map(passageCard), Summaries: summaryView };
  fill(byId("tabs"), Object.keys(views).map((tab) => toggle(tab, tab === state.tab, () => (state.tab = tab))));
  fill(byId("side"), views[state.tab]()).scrollTop = 0;
  markChosen();
}

function showTopic(index) {
  Object.assign(state, { topic: topics[index], summary: 0, citance: null, sentences: [] });
  const options = state.topic.papers.map((paper, at) => {
    const count = at && Object.keys(paper.places).length + paper.unplaced.length;
    return element("option", {}, at ? `${paper.id || "Citing sentences"} (${plural(count, "citance")})` : "The cited paper");
  });
  fill(byId("paper"), options);
  showSpan();
  showPaper(0);
  showSide();
}

fill(byId("topic"), topics.map(({ papers: [{ id, title }] }) => element("option", {}, title ? `${id} · ${title}` : id)));
byId("topic").addEventListener("change", (event) => showTopic(event.target.selectedIndex));
byId("paper").addEventListener("change", (event) => {
  showPaper(event.target.selectedIndex);
  reveal(".chosen, .citance");
});
showTopic(0);
