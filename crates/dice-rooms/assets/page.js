// What every page does. `transport.js` is the only file that knows where pages come from.

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
// The elements of a page or of a part of one. Making a whole document for each move would be slower.
const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

// What a form sends when this button is pressed.
function formFields(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.set(button.name, button.value);
  return fields;
}

// Starts on the page that the document holds. `isReturn` says that Back or Forward led here.
function startPage({ isReturn = false } = {}) {
  document.documentElement.classList.add("live");
  takeUpDraft();
  if (isReturn) cover();
  startTable();
  guardArrivals(controls());
}

// Puts another page in place of this one.
function showPage(html, how) {
  const page = new DOMParser().parseFromString(html, "text/html");
  document.title = page.title;
  document.body.replaceWith(page.body);
  scrollTo(0, 0);
  startPage(how);
  const first = document.querySelector("[autofocus]");
  if (first) first.focus();
  else byId("status")?.focus({ preventScroll: true });
}
