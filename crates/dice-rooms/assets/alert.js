// Telling a player who isn't looking that it is their turn.

const soundButton = document.getElementById("sound");
let audio;

const isSoundOn = () => soundButton.getAttribute("aria-pressed") === "true";

function beep() {
  if (!audio || !isSoundOn()) return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.1);
  volume.gain.setValueAtTime(0.2, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.4);
}

function alertPlayer() {
  // Browsers allow vibration and sound only once the page has been tapped.
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([120, 60, 120]);
  beep();
}

function offerSound() {
  soundButton.hidden = false;
  soundButton.setAttribute("aria-pressed", localStorage.getItem("sound") !== "off");
  addEventListener("click", () => {
    if (!audio && window.AudioContext) audio = new AudioContext();
    audio?.resume();
  }, true);
  soundButton.addEventListener("click", () => {
    soundButton.setAttribute("aria-pressed", !isSoundOn());
    localStorage.setItem("sound", isSoundOn() ? "on" : "off");
    beep();
  });
}
