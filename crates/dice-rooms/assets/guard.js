// A tap just after a change was meant for what was there before: the second half of a double tap,
// or a call on the bid that has just been raised. Controls that the change left alone still work.

const SETTLE_MS = 400;

const unsettled = new Set();
let settling;

const controls = () => [...document.querySelectorAll("a, button, input")];

function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x / 16)} ${Math.round(y / 16)}`;
}

// Ignores taps on these controls for a moment.
function settle(changed = controls()) {
  const guarded = changed.filter((control) => !control.matches("[data-repeats], [type=text]"));
  if (!guarded.length) return;
  guarded.forEach((control) => unsettled.add(control));
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => {
    unsettled.clear();
    document.body.classList.remove("settling");
  }, SETTLE_MS);
}

// Changes the page, and guards every control that is new or has moved.
function guarding(change) {
  const before = new Map(controls().map((control) => [control, placeOf(control)]));
  change();
  settle(controls().filter((control) => before.get(control) !== placeOf(control)));
}

// Enter and Space on a control are clicks too.
addEventListener("click", (event) => {
  if (unsettled.has(event.target.closest("a, button, input"))) event.preventDefault();
}, true);

// A form that leads to another page is sent once.
addEventListener("submit", (event) => event.defaultPrevented || settle());

// A key that is held down is pressed once.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

// The page of a refused form is fetched anew by Back or a reload, which would otherwise ask to
// send the form again.
history.replaceState(null, "");
