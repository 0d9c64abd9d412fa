/**
 * The caller speaks and plays sounds on the screen that turned it on. Screen readers get the same
 * words.
 */
import { getPreference, setPreference } from "./preferences.js";
import { observable } from "./store.js";

/** Each cue's notes are in hertz. */
const CUES = {
  roll: [660],
  seven: [523, 659, 784],
  ask: [587, 784],
  sad: [392, 330, 262],
  win: [523, 659, 784, 1047, 784, 1047],
  coins: [2093, 2637, 2349, 3136],
};
const NOTE = { seconds: 0.11, volume: 0.3 };
const CLINK = { seconds: 0.05, volume: 0.1 };
/** A screen reader's log keeps this many of the latest lines. */
const LOG_LINES = 4;

const caller = observable({
  audio: /** @type {AudioContext | null} */ (null),
  audible: false,
});

/** "waiting" is on, but silent until the page is touched: browsers allow no sound before that. */
export function callerStatus() {
  if (!getPreference("caller", false)) return "off";
  return caller.audible ? "on" : "waiting";
}

function wake() {
  if (callerStatus() !== "waiting") return;
  const audio = (caller.audio ??= new AudioContext());
  audio.onstatechange = () => (caller.audible = audio.state === "running");
  audio.resume();
  // Safari allows later speech only if some was begun by a tap.
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** @param {boolean} on */
export function setCaller(on) {
  setPreference("caller", on);
  if (on) {
    wake();
    speak("Caller on.");
  } else {
    window.speechSynthesis?.cancel();
  }
}

/** Says whether the caller says every roll's total, and not only the 7s. */
export function callsTotals() {
  return getPreference("totals", false);
}

/** @param {boolean} on */
export function setCallsTotals(on) {
  setPreference("totals", on);
}

/** @type {Map<string, number>} How often each kind of line has been said. */
const turns = new Map();

/**
 * Takes the next of several ways to say a thing, so that the caller does not repeat itself.
 * @param {string} kind
 * @param {string[]} lines
 */
export function varied(kind, lines) {
  const turn = turns.get(kind) ?? 0;
  turns.set(kind, turn + 1);
  return lines[turn % lines.length];
}

export function wakeCallerOnTouch() {
  addEventListener("click", wake);
  addEventListener("keyup", wake);
  wake();
}

/**
 * Picks an English voice that needs no internet, or null to leave it to the system. Apple's devices
 * have only such voices, novelty ones among them, and WebKit marks every one as the default.
 * @param {SpeechSynthesisVoice[]} voices
 */
function chooseVoice(voices) {
  const marked = voices.filter((voice) => voice.default);
  if (marked.length > 1 || /Mac OS X/.test(navigator.userAgent)) return null;
  const local = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return (
    local.find((voice) => voice.default) ??
    local.find((voice) => voice.lang === navigator.language) ??
    local[0] ??
    null
  );
}

/** @param {string} text */
function speak(text) {
  const speech = window.speechSynthesis;
  if (!speech) return;
  const utterance = new SpeechSynthesisUtterance(text);
  const english = navigator.language.startsWith("en-") ? navigator.language : "en-US";
  utterance.voice = chooseVoice(speech.getVoices());
  utterance.lang = utterance.voice?.lang ?? english;
  speech.speak(utterance);
}

/** Drops the lines that are still waiting, since a caller who is behind would call an old price. */
export function catchUp() {
  if (window.speechSynthesis?.pending) speechSynthesis.cancel();
}

/**
 * Says it aloud if the caller is on, and always to a screen reader.
 * @param {string} text
 */
export function say(text) {
  if (callerStatus() !== "off") speak(text);
  // The page behind an open sheet is hidden from screen readers, so the sheet has a log of its own.
  const log = document.querySelector("dialog[open] .spoken") ?? document.querySelector(".spoken");
  if (!log) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > LOG_LINES) log.firstElementChild?.remove();
}

/** @param {keyof typeof CUES} name */
export function cue(name) {
  const { audio } = caller;
  if (!audio || callerStatus() !== "on") return;
  const note = name === "coins" ? CLINK : NOTE;
  for (const [index, frequency] of CUES[name].entries()) {
    const start = audio.currentTime + index * note.seconds;
    const end = start + 2 * note.seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(note.volume, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
