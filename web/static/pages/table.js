/** Runs the page at "/", which shows the game in play on the shared screen or a player's phone. */
import { act, reopenGame } from "../core/actions.js";
import { keepAwake } from "../core/awake.js";
import { closesOnBack } from "../core/back.js";
import { dialogIsOpen } from "../core/dialog.js";
import { html, keyed, nothing } from "../core/dom.js";
import { listenForKeys } from "../core/keys.js";
import { live, onState } from "../core/live.js";
import { openKeys } from "../core/menu.js";
import { allowed, may } from "../core/permissions.js";
import { isSharedScreen, mySeat } from "../core/seat.js";
import { startPage } from "../core/shell.js";
import { setSound, soundStatus, wakeSoundOnTouch } from "../core/sound.js";
import { watch } from "../core/store.js";
import { shield } from "../core/tap-guard.js";
import { toast } from "../core/toast.js";
import { catchUp } from "../core/voice.js";
import { isWatching } from "../core/watching.js";
import { t } from "../core/words.js";
import { loaded, loadWhenNeeded, viewOf } from "../games/registry.js";
import { button, buttonRow, withIcon } from "../parts/buttons.js";
import { dice } from "../parts/dice.js";
import { openHowToPlay } from "../parts/how-to-play.js";
import { joinCode } from "../parts/join.js";
import { announceQuestions } from "../parts/questions.js";
import { step } from "../parts/undo.js";
import { closeSetup, isSettingUp, openSetup } from "./table/draft.js";
import { isLeftOver, resumeView } from "./table/resume.js";
import { closePicker, openPicker, picker, seatPicker } from "./table/seat.js";
import { setupView } from "./table/setup.js";
import { announceSources, sourceNotices } from "./table/sources.js";

/** @typedef {{name: string, draw: () => View, shown?: ShownGame<Game> & {view: GameView}}} Scene */

/** @param {View} text */
function waiting(text) {
  return html`<div class="waiting">
    <h1>Pacardy</h1>
    <p>${text}</p>
  </div>`;
}

/** Draws what a screen that only watches shows while no game is on. */
function welcome() {
  return html`<div class="green-panel welcome">
    ${dice([3, 4])}
    <h1>${t("app-no-game")}</h1>
    ${joinCode()}
  </div>`;
}

/** @returns {Scene} */
function scene() {
  const { state } = live;
  if (!state) return { name: "waiting", draw: () => waiting(t("app-loading")) };
  if (loaded.failed) {
    const reload = button(t("try-again"), () => location.reload());
    return { name: "broken", draw: () => waiting(html`${t("app-part-missing")} ${reload}`) };
  }
  const { game } = state;
  if (picker.open) return { name: "seats", draw: () => seatPicker(game) };
  if (isSettingUp()) return { name: "setup", draw: () => setupView(state) };
  if (!game || (isLeftOver(state) && isWatching())) return { name: "welcome", draw: welcome };
  if (isLeftOver(state) && game.phase !== "over")
    return { name: "resume", draw: () => resumeView(game) };
  const view = viewOf(game.kind);
  if (!view) return { name: "waiting", draw: () => waiting(t("app-loading")) };
  const mine = mySeat(game);
  if (mine === undefined && !isSharedScreen())
    return { name: "seats", draw: () => seatPicker(game) };
  const now = { game, state, mine, view };
  return { name: `game ${game.id} ${mine}`, draw: () => view.board(now, openSetup), shown: now };
}

/** Returns the game and its view, while it is on this screen. */
function shown() {
  return scene().shown;
}

function notices() {
  const now = shown();
  if (!now) return nothing;
  const { game, state, view } = now;
  const [back, inPlay] = [state.return_to, game.phase !== "over"];
  if (!back) return inPlay && view.usesDice ? sourceNotices(state) : nothing;
  const ways = buttonRow(
    button(t("again-return"), () => reopenGame(back.id, game.id)),
    button(t("again-play-on"), () => act({ type: "resume", game: game.id })),
  );
  return html`<div class="notice calm row">
    <strong>${t("again-earlier-game")}</strong> ${inPlay && may("manage") ? ways : nothing}
  </div>`;
}

function buttons() {
  const status = soundStatus();
  const face = withIcon("phone", t("menu-add-phone"));
  const invite = html`<a class="button small wide-only" href="/card">${face}</a>`;
  const label = withIcon(status === "on" ? "sound" : "mute", t("sound-button", { status }));
  const sound = button(label, () => setSound(status !== "on"), "small");
  return html`${may("join") ? invite : nothing} ${shown() ? sound : nothing}`;
}

/** @returns {Key[]} */
function keys() {
  const now = shown();
  if (!now || live.status !== "live") return [];
  const toggleSound = () => setSound(soundStatus() === "off");
  return allowed([
    ...(now.view.keys?.(now.game) ?? []),
    { keys: ["u"], does: t("undo"), run: () => step("undo", now.state), needs: "undo" },
    { keys: ["r"], does: t("undo-redo"), run: () => step("redo", now.state), needs: "redo" },
    { keys: ["m"], does: t("keys-sound"), run: toggleSound, needs: "look" },
    { keys: ["?"], does: t("keys-these"), run: () => openKeys(keys), needs: "look" },
  ]);
}

/** @returns {MenuItem[]} */
function menu() {
  const now = shown();
  /** @type {MenuItem} */
  const whose = { label: t("menu-whose"), icon: "people", run: openPicker, needs: "look" };
  if (!now) return scene().name === "seats" ? [] : [whose];
  const teach = () => openHowToPlay(now.game.kind, now.view.rules);
  return [
    ...(now.view.menu?.(now.game) ?? []),
    { label: t("new-game"), icon: "plus", run: openSetup },
    { label: t("how-to-play"), icon: "book", run: teach, needs: "look" },
    whose,
  ];
}

onState((state, before) => {
  if (!before) return;
  const { game } = state;
  const view = game && game.id === before.game?.id ? viewOf(game.kind) : null;
  // What was said of the 7 that is still being paid, or of the game's end, is never out of date.
  const current = game?.phase === "over" || (state.due && state.due === before.due);
  if (game?.revision !== before.game?.revision && !current) catchUp();
  if (view && game && before.game)
    view.react({ game, state, mine: mySeat(game) }, { game: before.game, state: before });
  if (game && game.id === before.return_to?.id && dialogIsOpen()) toast(t("again-returned"));
  announceQuestions(state, before);
  if (view?.usesDice) announceSources(state, before);
});

closesOnBack(() => isSettingUp() && Boolean(live.state?.game), closeSetup);
closesOnBack(() => picker.open, closePicker);
startPage({
  main: () => keyed(scene().name, scene().draw()),
  menu,
  keys,
  buttons,
  notices,
  showsGame: () => Boolean(shown()),
  headline: () => shown()?.view.headline(shown()?.game) ?? nothing,
});
listenForKeys(keys);
wakeSoundOnTouch();
loadWhenNeeded(() => live.state?.game?.kind);

watch(
  () => scene().name,
  () => scrollTo(0, 0),
);
const stage = () => `${shown()?.game.phase} ${shown()?.game.winners}`;
// Whenever other buttons take the place of those that were there, a finger may be on its way.
watch(
  () => (scene().name === "waiting" ? null : `${scene().name} ${stage()}`),
  (_, before) => before && shield(),
);
watch(
  () => document.querySelector("[data-prompt]")?.getAttribute("data-prompt"),
  () => shield(".prompt"),
);
// A player's phone may sleep once the game is over, to spare its battery.
watch(() => {
  const now = shown();
  return now ? now.mine === undefined || now.game.phase !== "over" : scene().name === "welcome";
}, keepAwake);
