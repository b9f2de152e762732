// What is typed in a long form is kept with its place in the browser's history, so that Back and a
// reload find it again.

const draftFields = () => all("[data-draft] :is(input, select):not([type=hidden])");
const propertyOf = (field) => (field.type === "checkbox" ? "checked" : "value");

// This also has Back fetch the page of a refused form anew, rather than ask to send it again.
function keepDraft() {
  const draft = Object.fromEntries(draftFields().map((field) => [field.name, field[propertyOf(field)]]));
  history.replaceState({ ...history.state, draft }, "");
}

function takeUpDraft() {
  for (const field of draftFields()) {
    const [kept, property] = [history.state?.draft?.[field.name], propertyOf(field)];
    if (kept === undefined || kept === field[property]) continue;
    field[property] = kept;
    field.closest("details")?.setAttribute("open", "");
  }
  keepDraft();
}

for (const kind of ["change", "submit"]) {
  document.addEventListener(kind, (event) => event.target.closest("[data-draft]") && keepDraft());
}

// Among the house rules of a new game, Enter ends the field and not the whole form.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#setup #house-rules input")) return;
  event.preventDefault();
  const stops = all("#setup :is(input, select):not([type=hidden]), #setup .primary");
  stops[stops.indexOf(event.target) + 1].focus();
});
