/** Runs the camera page, on which the camera is aimed and tried, and shows what it reads. */
import { html, nothing } from "../core/dom.js";
import { withCode } from "../core/fetched.js";
import { live } from "../core/live.js";
import { startPage } from "../core/shell.js";
import { capitalised } from "../core/words.js";
import { dice } from "../parts/dice.js";
import { icon } from "../parts/icons.js";
import { chooseCamera } from "./camera/choose.js";
import { adjust, camera, keepRefreshing } from "./camera/state.js";
import { marking, setMarking, viewfinder } from "./camera/viewfinder.js";
import { usePhoneButton } from "./phone/invite.js";

/** @import {Camera, Trial, Verdict} from "./camera/state.js" */

const TRIAL_ROLLS = 3;
const OUTCOMES = { count: "Counted", ask: "Asked about", ignore: "Ignored" };

/** @param {Trial[]} trial */
function trialResult(trial) {
  const advice = new Set(trial.map((each) => each.advice).filter(Boolean));
  return advice.size || trial.some(({ reason }) => reason)
    ? html`<strong>Not good enough yet.</strong> ${[...advice].join(" ")}`
    : html`<strong>This set-up is good,</strong> if those were your rolls.`;
}

/** @param {Verdict} verdict */
function verdictText({ outcome, dice: faces, reason }) {
  return `${OUTCOMES[outcome]} ${faces.join(" + ") || "something"}${reason ? `: ${reason}` : ""}`;
}

/** @param {Camera} now */
function setUpPanel({ trial }) {
  const done = trial.length >= TRIAL_ROLLS;
  return html`<section class="panel stack">
    <h2>Aim it, then roll three times</h2>
    <p>
      Point the camera straight down. <strong>Roll in the box lid, away from the pot.</strong> If a
      hand is in play, these rolls count.
    </p>
    <ol class="trial">
      ${Array.from({ length: TRIAL_ROLLS }, (_, n) => {
        const { dice: faces, reason } = trial[n] ?? {};
        return html`<li>
          <strong>${n + 1}.</strong>
          ${faces ? html`${icon(reason ? "warn" : "check")} ${reason ? capitalised(reason) : dice(faces)}` : "Not rolled yet"}
        </li>`;
      })}
    </ol>
    <p role="status">${done ? trialResult(trial) : nothing}</p>
    <div class="choices">
      <button class="button" @click=${() => adjust({ set_up: false })}>Roll again</button>
      <button class="button ${done ? "primary" : ""}" @click=${() => adjust({ set_up: true })}>
        ${done ? "Done" : "Skip"}
      </button>
    </div>
  </section>`;
}

/** @param {Camera} now */
function controls({ source, paused, area, set_up: setUp }) {
  /** @type {(picture: import("../parts/icons.js").IconName, label: string, run: () => unknown) => unknown} */
  const button = (picture, label, run) =>
    html`<button class="button" @click=${run}>${icon(picture)} ${label}</button>`;
  return html`<section class="panel stack">
    <h2>${source}</h2>
    <div class="menu">
      ${button("pause", paused ? "Resume" : "Pause", () => adjust({ paused: !paused }))}
      ${button("undo", "Reset", () => adjust({ reset: true }))}
      ${button("pencil", marking.on ? "Stop marking" : "Mark the rolling area", () => setMarking(!marking.on))}
      ${button("camera", "Choose the camera", chooseCamera)}
      ${area ? button("grid", "Use the whole picture", () => adjust({ area: null })) : nothing}
      ${setUp ? button("dice", "Try the set-up", () => adjust({ set_up: false })) : nothing}
      <a class="button" href="/api/camera/picture" download="camera.jpg"
        >${icon("download")} Save a picture</a
      >
    </div>
    <p class="hint">
      Dice that lie there after a pause or a reset are not counted. No picture is kept unless you
      save it.
    </p>
  </section>`;
}

function content() {
  const { now, picture } = camera;
  if (!now) return html`<p class="hint">Fetching…</p>`;
  if (!now.source) {
    return html`<section class="panel stack narrow">
      <p>With a camera over the box lid, nobody has to tap for a roll.</p>
      ${usePhoneButton()}
      <button class="button" @click=${chooseCamera}>${icon("camera")} Choose the camera</button>
    </section>`;
  }
  const source = live.state?.sources.find(({ kind }) => kind === "camera");
  const instruction = marking.corner ? "Now the opposite corner" : "Drag, or tap two corners";
  return html`<div class="lens">
    <section class="felt stack">
      ${picture ? viewfinder() : nothing}
      <p class="status">${marking.on ? instruction : capitalised(now.thought ?? "no picture")}</p>
      <p class="verdict">
        ${source?.status === "lost" || !picture ? source?.detail : now.verdict && verdictText(now.verdict)}
      </p>
    </section>
    <div class="stack">${now.set_up ? nothing : setUpPanel(now)} ${controls(now)}</div>
  </div>`;
}

startPage({
  main: () =>
    html`<h1>Camera</h1>
      ${withCode(content)}`,
});
keepRefreshing();
