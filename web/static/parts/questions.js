/** Asks a sensor's question about a roll that may have been a 7. */
import { access } from "../core/access.js";
import { act } from "../core/actions.js";
import { confirmFirst, openDialog } from "../core/dialog.js";
import { html, nothing } from "../core/dom.js";
import { live } from "../core/live.js";
import { may } from "../core/permissions.js";
import { cue } from "../core/sound.js";
import { say } from "../core/voice.js";
import { t, worded } from "../core/words.js";
import { button, buttonRow } from "./buttons.js";
import { askForRoll } from "./dice-pad.js";
import { dice } from "./dice.js";
import { words } from "./prompt.js";

/** @param {Question} question */
function title({ again }) {
  return again ? t("question-new-roll") : t("question-what");
}

/**
 * @param {Game} game
 * @param {Question[]} questions
 */
function skipAll(game, questions) {
  confirmFirst({
    title: t("question-skip-title"),
    text: t("question-skip-text", { count: questions.length }),
    yes: t("question-skip-yes"),
    run: () => act({ type: "dismiss_questions", up_to: questions.at(-1)?.id, game: game.id }),
  });
}

/**
 * @param {Game} game
 * @param {Question[]} questions
 */
function answers(game, questions) {
  if (!may("answer")) return [];
  const { id, guess, again } = questions[0];
  /** @type {(given: object) => Promise<boolean>} */
  const answer = (given) => act({ type: "answer", question: id, ...given, game: game.id });
  const guessed = guess && guess[0] + guess[1] === 7;
  const yes = () => answer(guessed ? { dice: guess } : { total: 7 });
  const no = () => answer({ dismiss: true });
  if (again) return [button(t("question-same"), no, "gold"), button(t("question-another"), yes)];
  const open = () => live.state?.questions.some((other) => other.id === id);
  const third =
    questions.length > 2 && may("dismiss_questions")
      ? button(t("question-skip"), () => skipAll(game, questions))
      : guess && !guessed
        ? button(dice(guess), () => answer({ dice: guess }), "guess")
        : button(t("question-other"), () => askForRoll(t("question-what"), answer, open));
  return [button(t("question-seven"), yes, "primary"), button(t("question-not-seven"), no), third];
}

/**
 * Draws the picture, which a tap enlarges for a small screen.
 * @param {Game} game
 * @param {Question[]} questions
 */
function pictureOf(game, questions) {
  const { id, picture } = questions[0];
  const image = (style = "") =>
    html`<img class=${style} src="${picture}?game=${game.id}" alt=${t("question-picture")} />`;
  const enlarge = () =>
    openDialog(title(questions[0]), () =>
      live.state?.questions[0]?.id === id
        ? [image("enlarged"), buttonRow(...answers(game, questions))]
        : null,
    );
  return may("answer")
    ? html`<button class="picture" @click=${enlarge}>${image()}</button>`
    : html`<div class="picture">${image()}</div>`;
}

/**
 * Shows the oldest question, with its picture and two or three answers.
 * @param {Game} game
 * @param {Question[]} questions
 * @returns {Prompt}
 */
export function questionPrompt(game, questions) {
  const { id, message, picture, throws_ago: ago, after, skipped } = questions[0];
  const when =
    ago && after
      ? t("question-when-after", { ago, total: after.total })
      : t("question-when", { ago });
  const why = [
    worded(message),
    skipped ? t("question-skipped", { count: skipped }) : "",
    questions.length > 1 ? t("question-more", { count: questions.length - 1 }) : "",
  ];
  return {
    name: "question",
    key: id,
    tone: "asks",
    body: html`<div class="column with-picture">
      ${picture && access.allowed ? pictureOf(game, questions) : nothing}
      ${words(title(questions[0]), html`<strong>${when}</strong>`, html`<small>${why.join(" ")}</small>`)}
    </div>`,
    answers: answers(game, questions),
  };
}

/** @param {string} question */
export function ask(question) {
  cue("ask");
  say(question);
}

/**
 * @param {State} state
 * @param {State} before
 */
export function announceQuestions({ questions }, before) {
  const added = questions.find(({ id }) => before.questions.every((old) => old.id !== id));
  if (added) ask(title(added));
}
