// The Markers Editor. The page holds the draft as XML; the server checks and applies every edit.
"use strict";

const samples = JSON.parse(byId("data").textContent);
const editor = {
  language: "",
  draft: { xml: "", markers: [] },
  history: [],
  saved: { xml: "", version: "" },
  origin: "",
  index: null, // of the marker in the form; null for a new one
  isTouched: false,
  preview: 0,
  view: null,
};

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const isUnsaved = () => editor.isTouched || editor.draft.xml !== editor.saved.xml;

/** A listener whose failure is shown in one of the page's alerts. */
const reporting = (alert, action) => async (event) => {
  event?.preventDefault();
  try {
    byId(alert).textContent = "";
    await action();
  } catch (error) {
    byId(alert).textContent = error.message;
  }
};

// The list

function showList() {
  const wanted = plain(byId("search").value.trim()), { markers } = editor.draft;
  const row = ({ text, kind, cases, problem }, index) => {
    const open = async () => (await leaveForm()) && showMarker(index);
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
  const rows = [...byId("markers").children], current = rows.find((row) => Number(row.dataset.index) === editor.index);
  for (const row of rows) row.setAttribute("aria-current", row === current);
  if (rows.length) tabStop(byId("markers"), current ?? rows[0]);
}

function showStatus() {
  byId("status").textContent = `${editor.origin}${isUnsaved() ? " · unsaved changes" : ""}`;
  byId("undo").disabled = !editor.history.length && !editor.isTouched;
}

function showDraft(draft, index = null) {
  editor.draft = draft;
  showList();
  showMarker(index);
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

function showMarker(index) {
  const marker = editor.draft.markers[index] ?? { text: "", kind: "int", connect: "", cases: [["N_S", 1]] };
  Object.assign(editor, { index, isTouched: false });
  for (const name of ["text", "kind", "connect"]) byId(name).value = marker[name];
  fill(byId("cases"), marker.cases.map(caseRow));
  byId("marker-title").textContent = index === null ? "New marker" : "Edit marker";
  byId("apply").textContent = index === null ? "Add" : "Apply";
  byId("delete").hidden = index === null;
  byId("problem").textContent = marker.problem ?? "";
  markCurrent();
  showStatus();
  schedulePreview();
}

function edited(marker) {
  return ask("POST", "/v1/markers/edit", { xml: editor.draft.xml, index: editor.index, marker });
}

function formMarker() {
  const cases = [...byId("cases").children].map(({ children: [pattern, count] }) => [pattern.value, Math.trunc(count.value)]);
  return { text: byId("text").value, kind: byId("kind").value, connect: byId("connect").value, cases };
}

async function commit(marker) {
  const draft = await edited(marker);
  editor.history.push(editor.draft);
  showDraft(draft, marker && (editor.index ?? draft.markers.length - 1));
  byId("markers").querySelector("[aria-current='true']")?.scrollIntoView({ block: "nearest" });
}

const apply = reporting("problem", () => commit(formMarker()));

/** Apply what was typed before going on. False if it has an error that the user wants to correct. */
async function leaveForm() {
  if (editor.isTouched) await apply();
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
    ? await edited(formMarker()).catch(({ message }) => ({ xml: editor.draft.xml, problem: message }))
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

function open(draft, origin) {
  Object.assign(editor, { history: [], origin });
  showDraft(draft);
}

const mayDiscard = () => !isUnsaved() || confirm("Discard the unsaved changes?");

async function openLanguage(language) {
  byId("language").value = editor.language || language;
  if (!mayDiscard()) return;
  const { version, origin, ...draft } = await ask("GET", `/v1/markers/${encodeURIComponent(language)}`);
  Object.assign(editor, { language, saved: { xml: draft.xml, version } });
  byId("language").value = byId("sample").lang = language;
  byId("sample").value = samples[language] ?? "";
  open(draft, origin);
}

byId("language").onchange = reporting("file-problem", () => openLanguage(byId("language").value));
byId("open").onchange = reporting("file-problem", async () => {
  const [file] = byId("open").files, content = new FormData();
  content.set("file", file);
  byId("open").value = "";
  if (mayDiscard()) open(await ask("POST", "/v1/markers/open", content), `Opened ${file.name}`);
});
byId("save").onclick = reporting("file-problem", async () => {
  if (!(await leaveForm())) return;
  const { xml } = editor.draft, address = `/v1/markers/${encodeURIComponent(editor.language)}`;
  const { version, origin } = await ask("PUT", address, { xml, version: editor.saved.version });
  Object.assign(editor, { saved: { xml, version }, origin });
  showStatus();
});
byId("download").onclick = async () => (await leaveForm()) && download("markers_type.xml", "application/xml", editor.draft.xml);
byId("undo").onclick = () => (editor.isTouched ? showMarker(editor.index) : showDraft(editor.history.pop()));
byId("new").onclick = async () => {
  if (await leaveForm()) showMarker(null);
  byId("text").focus();
};
byId("delete").onclick = reporting("problem", () => commit(null).then(() => byId("search").focus()));
byId("add-case").onclick = () => byId("cases").appendChild(caseRow(["", 1])).firstChild.focus();
byId("marker").onsubmit = apply;
byId("marker").oninput = touch;
byId("search").oninput = showList;
byId("sample").oninput = byId("pipeline").onchange = schedulePreview;
addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
reporting("file-problem", () => openLanguage(byId("language").value))();
