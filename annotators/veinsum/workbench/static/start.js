// The form that asks for a report. It is sent in the background, so that an error loses nothing.
"use strict";

const MAX_FIELD_BYTES = 500_000; // The server takes more than a megabyte only as a file.
const form = byId("start");
const { text, file } = form.elements;

function showFile() {
  const chosen = file.files[0];
  byId("chosen").textContent = chosen?.name ?? byId("chosen").dataset.empty;
  byId("remove").hidden = !chosen;
  text.disabled = Boolean(chosen);
}

function setBusy(isBusy) {
  Object.assign(byId("go"), { disabled: isBusy, textContent: isBusy ? "Reading…" : "Summarise" });
}

function limitAmount() {
  byId("amount").max = byId("unit").value === "rate" ? 100 : "";
}

file.onchange = showFile;
byId("remove").onclick = () => {
  file.value = "";
  showFile();
  text.focus();
};
byId("unit").onchange = () => {
  byId("amount").value = { rate: 20, words: 100, max_chars: 600 }[byId("unit").value];
  limitAmount();
};
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length || event.target.type === "file") return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  showFile();
});
addEventListener("pageshow", () => {
  showFile();
  limitAmount();
  setBusy(false);
});
text.onkeydown = (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
};
form.onsubmit = async (event) => {
  event.preventDefault();
  const content = new FormData(form), unit = byId("unit").value;
  content.set(unit, byId("amount").valueAsNumber / (unit === "rate" ? 100 : 1));
  if (!text.disabled && new Blob([text.value]).size > MAX_FIELD_BYTES) {
    content.delete("text");
    content.set("file", new Blob([text.value]), "the pasted text");
  }
  byId("problem").textContent = "";
  setBusy(true);
  try {
    location.assign((await ask("POST", "/reports", content)).address);
  } catch (error) {
    byId("problem").textContent = error.message;
    setBusy(false);
  }
};
