// The API's page. Each answer that it shows is this server's own, to the request above it.
"use strict";

async function showAnswer(place) {
  const { method, url, body } = place.dataset;
  place.textContent = "Asking the server…";
  try {
    const response = await fetch(url, { method, body: body || undefined });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    place.textContent = isJson ? JSON.stringify(await response.json(), null, 2) : await response.text();
  } catch {
    place.textContent = NO_SERVER;
  }
}

for (const route of document.querySelectorAll(".route")) {
  const answer = route.querySelector(".answer"), button = route.querySelector("button");
  route.ontoggle = () => route.open && answer && !answer.textContent && showAnswer(answer);
  route.ontoggle();
  button.onclick = () => copy(button, route.querySelector(".request").textContent);
}
