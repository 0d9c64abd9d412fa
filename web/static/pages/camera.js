/** Runs the camera page, on which the camera is aimed and tried, and shows what it reads. */
import { html, nothing } from "../core/dom.js";
import { withCode } from "../core/fetched.js";
import { live } from "../core/live.js";
import { startPage } from "../core/shell.js";
import { capitalised } from "../core/words.js";
import { dice } from "../parts/dice.js";
import { toggle } from "../parts/fields.js";
import { icon } from "../parts/icons.js";
import { tableRecord } from "../parts/record.js";
import { ABOUT_A_REPORT, download, saveReport } from "../parts/report.js";
import { chooseCamera } from "./camera/choose.js";
import { adjust, camera, keepRefreshing } from "./camera/state.js";
import { marking, setMarking, viewfinder } from "./camera/viewfinder.js";
import { usePhoneButton } from "./phone/invite.js";

/** @import {Camera, Trial, Verdict} from "./camera/state.js" */

const TRIAL_ROLLS = 3;
const OUTCOMES = { count: "Counted", ask: "Asked about", ignore: "Ignored" };

const record = tableRecord();

/** @param {Camera} now */
function trialResult({ trial, blind }) {
  const advice = new Set(trial.map((each) => each.advice).filter(Boolean));
  return blind || advice.size || trial.some(({ reason }) => reason)
    ? html`<strong>Not good enough yet.</strong> ${[...advice].join(" ")}`
    : html`<strong>This set-up is good,</strong> if those were your rolls.`;
}

/** @param {Verdict} verdict */
function verdictText({ outcome, dice: faces, reason }) {
  return `${OUTCOMES[outcome]} ${faces.join(" + ") || "something"}${reason ? `: ${reason}` : ""}`;
}

/** @param {Camera} now */
function setUpPanel(now) {
  const { trial } = now;
  const done = trial.length >= TRIAL_ROLLS;
  return html`<section class="panel stack">
    <h2>Aim it, then roll three times</h2>
    <p>
      Point the camera straight down. <strong>Roll in the box lid, away from the pot.</strong> While
      this shows, a roll starts no hand. It counts if one is in play already.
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
    <p role="status">${done ? trialResult(now) : nothing}</p>
    <div class="choices">
      <button class="button" @click=${() => adjust({ set_up: false })}>Roll again</button>
      <button class="button ${done ? "primary" : ""}" @click=${() => adjust({ set_up: true })}>
        ${done ? "Done" : "Skip"}
      </button>
    </div>
  </section>`;
}

/**
 * @param {import("../parts/icons.js").IconName} picture
 * @param {string} label
 * @param {() => unknown} run
 * @param {boolean} [possible]
 */
function button(picture, label, run, possible = true) {
  return html`<button class="button" ?disabled=${!possible} @click=${run}>
    ${icon(picture)} ${label}
  </button>`;
}

/** @param {Camera} now */
function controls({ source, paused, area, set_up: setUp }) {
  const seeing = Boolean(camera.picture);
  const savePicture = () => download("/api/camera/picture?plain", "camera.jpg");
  return html`<section class="panel stack">
    <h2>In use</h2>
    <p class="in-use">${source}</p>
    <div class="menu">
      ${button("pause", paused ? "Resume" : "Pause", () => adjust({ paused: !paused }))}
      ${button("undo", "Reset", () => adjust({ reset: true }))}
      ${button("pencil", marking.on ? "Stop marking" : "Mark the rolling area", () => setMarking(!marking.on), seeing || marking.on)}
      ${button("camera", "Choose the camera", chooseCamera)}
      ${area ? button("grid", "Use the whole picture", () => adjust({ area: null })) : nothing}
      ${setUp ? button("dice", "Try the set-up", () => adjust({ set_up: false }), seeing) : nothing}
      ${button("download", "Save a picture", savePicture, seeing)}
    </div>
    <p class="hint">
      Dice that lie there after a pause or a reset are not counted. Each roll keeps a small picture
      of its dice, on the score sheet, until the next game.
    </p>
  </section>`;
}

/** @param {Camera} now */
function reportPanel({ record: on, kept_seconds: kept }) {
  return html`<section class="panel stack">
    <h2>Report a misread</h2>
    ${toggle("Keep the last minute", on, (wanted) => adjust({ record: wanted }))}
    ${button("download", "Save a report", saveReport, kept > 0)}
    <p class="hint">${ABOUT_A_REPORT} ${on ? `${Math.round(kept)} s are kept now.` : nothing}</p>
  </section>`;
}

/**
 * Offers the two ways on, once the picture is no longer the one in which the area was marked.
 * @param {Camera} now
 */
function afterAMove({ blind, area }) {
  if (blind !== "moved" || marking.on) return nothing;
  return html`<div class="choices">
    ${button("pencil", "Mark it again", () => setMarking(true))}
    ${button("check", "The area is still right", () => adjust({ area }))}
  </div>`;
}

function content() {
  const { now, picture } = camera;
  if (!now) return html`<p class="hint">Fetching…</p>`;
  if (!now.source) {
    return html`<section class="panel stack narrow">
        <p>With a camera over the box lid, nobody has to tap for a roll.</p>
        ${usePhoneButton()}
        <button class="button" @click=${chooseCamera}>${icon("camera")} Choose the camera</button>
      </section>
      ${record()}`;
  }
  const source = live.state?.sources.find(({ kind }) => kind === "camera");
  const instruction = marking.corner ? "Now the opposite corner" : "Drag, or tap two corners";
  return html`<div class="lens">
    <section class="felt stack">
      ${picture ? viewfinder() : nothing}
      <p class="status">
        ${marking.on ? instruction : capitalised((picture && now.thought) || "no picture")}
      </p>
      <p class="verdict">
        ${source?.status === "lost" || !picture ? source?.detail : now.verdict && verdictText(now.verdict)}
      </p>
      ${afterAMove(now)}
    </section>
    <div class="stack">
      ${now.set_up ? nothing : setUpPanel(now)} ${controls(now)} ${reportPanel(now)} ${record()}
    </div>
  </div>`;
}

startPage({
  main: () =>
    html`<h1>Camera</h1>
      ${withCode(content)}`,
});
keepRefreshing();
