// The form that asks for a report. It is sent in the background, so that an error loses nothing.
"use strict";

const MAX_FIELD_BYTES = 500_000; // The server takes more than a megabyte only as a file.
const POLL_MILLISECONDS = 400;
const form = byId("start");
const { text, file } = form.elements;
const fields = [...form.querySelectorAll("textarea, select, input[type='number']")];
const fileFields = [...form.querySelectorAll("[type='file']")];
let running = null; // the AbortController of the request that is under way

function showFile() {
  const chosen = file.files[0];
  byId("chosen").textContent = chosen?.name ?? byId("chosen").dataset.empty;
  byId("remove").hidden = !chosen;
  text.disabled = Boolean(chosen);
  remember(fileFields.map(({ files }) => files[0]));
}

function limitAmount() {
  byId("amount").max = byId("unit").value === "rate" ? 100 : "";
}

/** The values outlast a reload in the tab's storage, and the files in its history, which can hold them. */
function restoreForm() {
  JSON.parse(sessionStorage.getItem("form"))?.forEach((value, at) => {
    const field = fields[at];
    if (!field.options || [...field.options].some((option) => option.value === value)) field.value = value;
  });
  history.state?.forEach?.((chosen, at) => {
    const carrier = new DataTransfer();
    if (chosen) carrier.items.add(chosen);
    fileFields[at].files = carrier.files;
  });
}

function showProgress({ stage, done, total }) {
  byId("stage").textContent = total ? `Step ${done + 1} of ${total}: ${stage}…` : `${stage}…`;
  if (total) byId("bar").value = done / total;
  else byId("bar").removeAttribute("value");
}

function setRunning(controller) {
  running = controller;
  byId("go").disabled = Boolean(controller);
  byId("progress").hidden = !controller;
}

async function followProgress(ticket, controller) {
  showProgress({ stage: "Sending the text" });
  while (running === controller) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    const progress = await ask("GET", `/progress/${ticket}`).catch(() => null);
    if (progress && running === controller) showProgress(progress);
  }
}

function formContent() {
  const content = new FormData(form), unit = byId("unit").value;
  content.set(unit, byId("amount").valueAsNumber / (unit === "rate" ? 100 : 1));
  content.set("ticket", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  if (!text.disabled && new Blob([text.value]).size > MAX_FIELD_BYTES) content.set("text", new Blob([text.value]));
  return content;
}

for (const field of fileFields) field.onchange = showFile;
byId("remove").onclick = () => {
  file.value = "";
  showFile();
  text.focus();
};
byId("unit").onchange = () => {
  byId("amount").value = { rate: 20, words: 100, max_chars: 600 }[byId("unit").value];
  limitAmount();
};
byId("cancel").onclick = () => running.abort();
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length || event.target.type === "file") return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  showFile();
});
addEventListener("pagehide", () => sessionStorage.setItem("form", JSON.stringify(fields.map(({ value }) => value))));
addEventListener("pageshow", () => setRunning(null));
text.onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
};
form.onsubmit = async (event) => {
  event.preventDefault();
  if (running) return;
  const content = formContent(), controller = new AbortController();
  byId("problem").textContent = "";
  setRunning(controller);
  followProgress(content.get("ticket"), controller);
  try {
    location.assign((await ask("POST", "/reports", content, controller.signal)).address);
  } catch (error) {
    if (!controller.signal.aborted) byId("problem").textContent = error.message;
    setRunning(null);
  }
};
restoreForm();
showFile();
limitAmount();
