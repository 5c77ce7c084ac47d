// The Markers Editor. The page holds the draft as XML; the server checks and applies every edit.
"use strict";

const samples = JSON.parse(byId("data").textContent);
const editor = {
  language: "",
  draft: { xml: "", markers: [], warnings: [] }, // each marker has an `id`, which outlasts the edits of others
  history: [],
  saved: "", // the XML that was last opened from the server, or saved to it
  isImported: false, // whether the draft began from a file or an earlier version, and not from `saved`
  origin: "",
  id: null, // of the marker in the form; null for a new one
  isTouched: false,
  queue: Promise.resolve(),
  waiting: 0,
  preview: 0,
  view: null,
};

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const isUnsaved = () => editor.isTouched || editor.waiting > 0 || editor.draft.xml !== editor.saved;
const indexOf = (id) => (id === null ? null : editor.draft.markers.findIndex((marker) => marker.id === id));
const languageAddress = (language = editor.language) => `/v1/markers/${encodeURIComponent(language)}`;

/** Give a new draft's markers the ids of the old ones, place by place, and new ids to any further ones. */
function identified(draft, old = []) {
  return { ...draft, markers: draft.markers.map((marker, at) => ({ ...marker, id: old[at]?.id ?? Symbol() })) };
}

/** Each change of the draft waits for those before it, so that none is made from an outdated one. */
function inTurn(action) {
  editor.waiting += 1;
  const done = editor.queue.then(action).finally(() => {
    editor.waiting -= 1;
    showStatus();
  });
  editor.queue = done.catch(() => {});
  return done;
}

/** A listener whose failure is shown above the list. */
const reporting = (action) => async () => {
  try {
    byId("file-problem").textContent = "";
    await action();
  } catch (error) {
    byId("file-problem").textContent = error.message;
  }
};

// The list

function showList() {
  const wanted = plain(byId("search").value.trim()), { markers } = editor.draft;
  const row = ({ text, kind, cases, problem, id }, index) => {
    const open = async () => (await leaveForm()) && showMarker(id);
    const tags = cases.flatMap(([pattern, count]) => [element("span", { class: "tag" }, pattern, " ", element("small", {}, count)), " "]);
    const keydown = (event) => {
      const next = neighbour([...byId("markers").children], event);
      if (next) tabStop(byId("markers"), next).focus();
      else if (event.key === "Enter") open().then(() => byId("text").focus());
    };
    return element(
      "tr", { tabindex: -1, "data-index": index, click: open, keydown },
      element("td", { lang: editor.language }, text, problem && element("span", { class: "problem" }, problem)),
      element("td", { class: "note" }, kind),
      element("td", {}, tags),
    );
  };
  const matches = ({ text, cases }) => plain(`${text} ${cases.map(([pattern]) => pattern).join(" ")}`).includes(wanted);
  const rows = markers.flatMap((marker, index) => (matches(marker) ? [row(marker, index)] : []));
  fill(byId("markers"), rows);
  const faulty = markers.filter(({ problem }) => problem).length;
  byId("count").textContent =
    `${wanted ? `${rows.length} of ` : ""}${plural(markers.length, "marker")}${faulty ? `, ${faulty} to correct` : ""}`;
  markCurrent();
}

function markCurrent() {
  const rows = [...byId("markers").children], current = rows.find((row) => Number(row.dataset.index) === indexOf(editor.id));
  for (const row of rows) row.setAttribute("aria-current", row === current);
  if (rows.length) tabStop(byId("markers"), current ?? rows[0]);
}

function showStatus() {
  byId("status").textContent = `${editor.origin}${isUnsaved() ? " · unsaved changes" : ""}`;
  byId("undo").disabled = !editor.history.length && !editor.isTouched;
}

function showDraft(draft) {
  editor.draft = draft;
  byId("warnings").textContent = draft.warnings.join("\n");
  showList();
  if (!editor.isTouched || indexOf(editor.id) < 0) showMarker(indexOf(editor.id) < 0 ? null : editor.id);
}

// The form

function caseRow([pattern, count]) {
  const remove = () => {
    row.remove();
    byId("add-case").focus();
    touch();
  };
  const row = element(
    "div", { class: "row" },
    element("input", { name: "pattern", value: pattern, list: "patterns", "aria-label": "Pattern", autocomplete: "off" }),
    element("input", { name: "count", type: "number", min: 1, value: count, "aria-label": "Cases" }),
    element("span", { class: "note" }, "cases"),
    element("button", { type: "button", class: "small", "aria-label": "Remove the pattern", click: remove }, "×"),
  );
  return row;
}

const BLANK = { text: "", kind: "int", connect: "", cases: [["N_S", 1]] };

function showMarker(id, marker = editor.draft.markers[indexOf(id)] ?? BLANK) {
  Object.assign(editor, { id, isTouched: false });
  if (JSON.stringify(formMarker()) !== JSON.stringify(marker, Object.keys(BLANK))) {
    for (const name of ["text", "kind", "connect"]) byId(name).value = marker[name];
    fill(byId("cases"), marker.cases.map(caseRow));
  }
  byId("marker-title").textContent = id === null ? "New marker" : "Edit marker";
  byId("apply").textContent = id === null ? "Add" : "Apply";
  byId("delete").hidden = id === null;
  byId("problem").textContent = marker.problem ?? "";
  markCurrent();
  showStatus();
  schedulePreview();
}

function edited(id, marker) {
  return ask("POST", "/v1/markers/edit", { xml: editor.draft.xml, index: indexOf(id), marker });
}

function formMarker() {
  const cases = [...byId("cases").children].map(({ children: [pattern, count] }) => [pattern.value, Math.trunc(count.value)]);
  return { text: byId("text").value, kind: byId("kind").value, connect: byId("connect").value, cases };
}

/** Add, change or delete a marker. The form is free at once, and gets the marker back if it is refused. */
function commit(marker) {
  const { id } = editor;
  if (id === null || !marker) {
    showMarker(null);
    byId("text").focus();
  }
  editor.isTouched = false;
  return inTurn(async () => {
    try {
      const draft = await edited(id, marker), { markers } = editor.draft;
      editor.history.push(editor.draft);
      showDraft(identified(draft, markers.filter((each) => marker || each.id !== id)));
      if (id === null) byId("markers").lastChild?.scrollIntoView({ block: "nearest" });
    } catch ({ message }) {
      if (!marker || (editor.isTouched && (id === null || editor.id !== id))) {
        byId("file-problem").textContent = `An earlier edit was not made: ${message}`;
        return;
      }
      if (!editor.isTouched) showMarker(id, marker);
      editor.isTouched = true;
      byId("problem").textContent = message;
    }
  });
}

/** Apply what was typed before going on. False if it has an error that the user wants to correct. */
async function leaveForm() {
  if (editor.isTouched) await commit(formMarker());
  return !editor.isTouched || confirm(`${byId("problem").textContent}\n\nLeave this edit out and go on?`);
}

function touch() {
  editor.isTouched = true;
  showStatus();
  schedulePreview();
}

// The sample

function schedulePreview() {
  clearTimeout(editor.preview);
  byId("parse").setAttribute("aria-busy", true);
  const ticket = (editor.preview = setTimeout(async () => {
    const show = await preview().catch((error) => () => (byId("sample-problem").textContent = error.message));
    if (ticket !== editor.preview) return;
    byId("sample-problem").textContent = "";
    show();
    byId("parse").setAttribute("aria-busy", false);
  }, 250));
}

/** Parse the sample with the form's edit, if that is valid. Gives the function that shows the result. */
async function preview() {
  const { xml, problem } = editor.isTouched
    ? await edited(editor.id, formMarker()).catch(({ message }) => ({ xml: editor.draft.xml, problem: message }))
    : editor.draft;
  const request = { xml, text: byId("sample").value, language: editor.language, pipeline: byId("pipeline").value };
  const { tree, markers } = await ask("POST", "/v1/markers/parse", request);
  return () => {
    if (editor.isTouched) byId("problem").textContent = problem ?? "";
    editor.view?.resizes.disconnect();
    editor.view = tree && new TreeView(fill(byId("parse")), new Tree(tree), (node) => editor.view.select(node));
    if (!tree) fill(byId("parse"));
    const found = markers.map(({ text, pattern }) => `“${text}” ${pattern}`);
    byId("found").textContent = tree ? `Markers found: ${found.join(", ") || "none"}` : "";
  };
}

// The file

function open(draft, origin, isImported) {
  Object.assign(editor, { history: [], origin, isImported, id: null, isTouched: false });
  showDraft(identified(draft));
}

const mayDiscard = () => !isUnsaved() || confirm("Discard the unsaved changes?");

function versionName(name) {
  if (name === "installed") return "the installed markers";
  const time = new Date(name.replace(/T(\d+)-(\d+)-(\d+).*/, "T$1:$2:$3Z"));
  return `the version replaced on ${time.toLocaleString("en-GB")}`;
}

function showVersions(names) {
  const options = names.map((value) => element("option", { value }, versionName(value)));
  fill(byId("earlier"), element("option", { value: "" }, "Earlier versions…"), options);
}

async function openLanguage(language) {
  const { origin, earlier, ...draft } = await ask("GET", languageAddress(language));
  Object.assign(editor, { language, saved: draft.xml });
  byId("language").value = byId("sample").lang = language;
  byId("sample").value = samples[language] ?? "";
  history.replaceState(null, "", `#${language}`);
  showVersions(earlier);
  open(draft, origin, false);
}

/** Ask before markers are lost. Gives "keep", "replace" or "". */
function confirmReview({ added, changed, removed, unreadable }) {
  const language = byId("language").selectedOptions[0].text;
  const line = (verb, texts) => {
    const some = texts.slice(0, 12).join(", ") + (texts.length > 12 ? ", …" : "");
    return texts.length > 0 && element("p", {}, element("strong", {}, `${verb} ${plural(texts.length, "marker")}: `), some);
  };
  const cause = unreadable ? "The saved file cannot be read."
    : editor.isImported ? "Compared with the markers in use, replacing them:"
    : "Someone else has meanwhile saved other values for markers that you edited. Saving yours:";
  byId("review-title").textContent = `Replace the ${language} markers?`;
  fill(byId("review-changes"), element("p", {}, cause), line("removes", removed), line("changes", changed), line("adds", added));
  byId("keep-both").hidden = !editor.isImported || !removed.length;
  byId("review").returnValue = "";
  byId("review").showModal();
  return new Promise((resolve) => (byId("review").onclose = () => resolve(byId("review").returnValue)));
}

async function save() {
  const reviewed = (keep) => {
    const base = editor.isImported ? null : editor.saved;
    return ask("POST", `${languageAddress()}/review`, { xml: editor.draft.xml, base, keep });
  };
  let review = await reviewed(false);
  if (review.unreadable || review.changed.length || review.removed.length) {
    const choice = await confirmReview(review);
    if (!choice) return;
    if (choice === "keep") review = { ...(await reviewed(true)), version: review.version };
  }
  const { draft, version } = review, isMerged = draft.xml !== editor.draft.xml;
  const { origin, earlier } = await ask("PUT", languageAddress(), { xml: draft.xml, version });
  const others = isMerged ? ", together with the markers that were saved before" : "";
  Object.assign(editor, { saved: draft.xml, isImported: false, origin: `${origin}${others}. In use from the next text on` });
  // Undoing past a merge would take the others' markers out again.
  if (isMerged) editor.history = [];
  const old = draft.markers.map(({ text, kind }) => editor.draft.markers.find((each) => each.text === text && each.kind === kind));
  showVersions(earlier);
  showDraft(identified(draft, old));
}

byId("language").onchange = reporting(() => {
  const language = byId("language").value;
  byId("language").value = editor.language;
  return mayDiscard() && inTurn(() => openLanguage(language));
});
byId("open").onchange = reporting(() => {
  const [file] = byId("open").files, content = new FormData();
  content.set("file", file);
  byId("open").value = "";
  return mayDiscard() && inTurn(async () => open(await ask("POST", "/v1/markers/open", content), `Opened ${file.name}`, true));
});
byId("earlier").onchange = reporting(() => {
  const name = byId("earlier").value, address = `${languageAddress()}/versions/${name}`;
  byId("earlier").value = "";
  return mayDiscard() && inTurn(async () => open(await ask("GET", address), `Opened ${versionName(name)}; Save brings it back`, true));
});
byId("save").onclick = reporting(async () => {
  byId("save").disabled = true;
  try {
    await editor.queue;
    if (await leaveForm()) await inTurn(save);
  } finally {
    byId("save").disabled = false;
  }
});
byId("download").onclick = async () =>
  (await leaveForm()) && inTurn(() => download("markers_type.xml", "application/xml", editor.draft.xml));
byId("undo").onclick = () =>
  editor.isTouched ? showMarker(editor.id) : inTurn(() => editor.history.length && showDraft(editor.history.pop()));
byId("new").onclick = async () => {
  if (await leaveForm()) showMarker(null);
  byId("text").focus();
};
byId("delete").onclick = () => commit(null);
byId("add-case").onclick = () => byId("cases").appendChild(caseRow(["", 1])).firstChild.focus();
byId("marker").onsubmit = (event) => {
  event.preventDefault();
  // A second click on Add finds the form blank, and means nothing.
  if (editor.isTouched || !editor.waiting) commit(formMarker());
};
byId("marker").oninput = touch;
byId("search").oninput = showList;
byId("sample").oninput = byId("pipeline").onchange = schedulePreview;
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
const firstLanguage = [...byId("language").options].find(({ value }) => `#${value}` === location.hash)?.value;
reporting(() => inTurn(() => openLanguage(firstLanguage ?? byId("language").value)))();
