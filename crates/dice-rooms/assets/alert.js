// Telling a player who isn't looking that it is their turn.

// A sound that had to wait this long for the browser's leave is no news any more.
const LATE_SOUND_MS = 1000;

let audio;
let isSoundOn = true;
// A browser may refuse its storage. The choice then lasts as long as the page.
try { isSoundOn = localStorage.getItem("sound") !== "off"; } catch {}

async function beep() {
  if (!isSoundOn || !window.AudioContext) return;
  const [asked, output] = [performance.now(), (audio ??= new AudioContext())];
  await output.resume().catch(() => {});
  if (output.state !== "running" || performance.now() - asked > LATE_SOUND_MS) return;
  const [tone, volume, now] = [output.createOscillator(), output.createGain(), output.currentTime];
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.1);
  volume.gain.setValueAtTime(0.2, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(volume).connect(output.destination);
  tone.start(now);
  tone.stop(now + 0.4);
}

function alertPlayer() {
  // Browsers allow vibration only once the page has been tapped.
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([120, 60, 120]);
  beep();
}

// iOS allows sound only from a context that a tap started, and one that a call or the lock screen
// has interrupted may never resume. So a tap replaces any that isn't running.
function wakeSound() {
  if (!isSoundOn || !window.AudioContext || audio?.state === "running") return;
  audio?.close().catch(() => {});
  audio = new AudioContext();
  audio.resume().catch(() => {});
}

const showSound = () => byId("sound")?.setAttribute("aria-pressed", isSoundOn);

document.addEventListener("click", (event) => {
  const isSwitch = event.target.closest("#sound") && !event.defaultPrevented;
  if (isSwitch) isSoundOn = !isSoundOn;
  if (byId("sound")) wakeSound();
  if (!isSwitch) return;
  showSound();
  beep();
  try { localStorage.setItem("sound", isSoundOn ? "on" : "off"); } catch {}
});
