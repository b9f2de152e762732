// A tap just after a change was meant for what was there before: the second half of a double tap,
// or a call on the bid that has just been raised. Controls that the change left alone still work.

const SETTLE_MS = 400;
// A control that comes under the finger waits longer, as slow double taps land exactly there.
const SECOND_TAP_MS = 1000;
const CONTROLS = "a, button, input, summary";

const guardedUntil = new WeakMap();
let lastTap = { at: -Infinity };
let allSettledAt = 0;
let settling;

const controls = () => all(CONTROLS);

function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x / 16)} ${Math.round(y / 16)}`;
}

function isUnderFinger(control) {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  return lastTap.x >= left && lastTap.x <= right && lastTap.y >= top && lastTap.y <= bottom;
}

// Ignores taps on these controls until then.
function settle(changed, until = performance.now() + SETTLE_MS) {
  const guarded = changed.filter((control) => !control.matches("[data-repeats], [type=text]"));
  if (!guarded.length || until < performance.now()) return;
  for (const control of guarded) guardedUntil.set(control, Math.max(until, guardedUntil.get(control) ?? 0));
  allSettledAt = Math.max(allSettledAt, until);
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), Math.ceil(allSettledAt - performance.now()));
}

function guardArrivals(arrivals) {
  settle(arrivals);
  settle(arrivals.filter(isUnderFinger), lastTap.at + SECOND_TAP_MS);
}

// Changes the page, and guards every control that is new or has moved.
function guarding(change) {
  const before = new Map(controls().map((control) => [control, placeOf(control)]));
  change();
  guardArrivals(controls().filter((control) => before.get(control) !== placeOf(control)));
}

// Enter and Space on a control are clicks too, though in no place.
addEventListener("click", (event) => {
  const control = event.target.closest(CONTROLS);
  if (event.detail) lastTap = { x: event.clientX, y: event.clientY, at: performance.now() };
  if (!(guardedUntil.get(control) > performance.now())) return;
  event.preventDefault();
  // No run of taps in one place, however long, shows anybody's dice.
  if (control.matches(".look")) guardArrivals([control]);
}, true);

// A form that leads to another page is sent once.
addEventListener("submit", (event) => event.defaultPrevented || settle(controls()));

// A key that is held down is pressed once.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
