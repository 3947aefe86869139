/** The form in which a tournament is made or changed. */

/** @import { Tournament, TournamentFormat, TournamentSettings } from "#api" */

import { request } from "../api.js";
import { CLOCKS } from "../clock.js";
import { GAME_OPTIONS, MENU, NAME_FIELD } from "../club/forms.js";
import { errorMessage, openDialog, submitHandler } from "../feedback.js";
import { identity } from "../identity.js";
import { h, render } from "../render.js";
import { say } from "../strings.js";
import { button, checkbox, dialogBody, errorText, field, inputValue, select } from "../widgets.js";

/** @type {TournamentFormat[]} */
const FORMATS = ["swiss", "round_robin", "double_round_robin", "knockout", "arena", "keizer"];
const USUAL = { rounds: 5, minutes: 45, clock: "5+3" };
const TIEBREAK_SLOTS = 4;

/** @returns {TournamentSettings} */
function usualSettings() {
  const club = identity.role === "teacher";
  const terms = { game: MENU[0].name, clock: USUAL.clock, rated: false };
  return {
    name: "",
    format: "swiss",
    terms,
    on_screens: true,
    open: true,
    club,
    listed: club,
    tiebreaks: [],
  };
}

/**
 * @param {Tournament | null} tournament None for a new one.
 * @param {(settings: TournamentSettings) => Promise<unknown>} save
 */
export function openSettings(tournament, save) {
  const settings = structuredClone(tournament?.settings ?? usualSettings());
  const form = { key: Date.now(), error: "", advice: "", players: "", minutes: "" };
  const isFixed = (tournament?.round ?? 0) > 0;
  settings.rounds ??= USUAL.rounds;
  settings.minutes ??= USUAL.minutes;

  /**
   * A listener that stores a field's value, and draws the form again.
   * @param {(value: string, isChecked: boolean) => unknown} store
   */
  const setting = (store) => (/** @type {Event} */ event) => {
    store(inputValue(event), /** @type {HTMLInputElement} */ (event.target).checked);
    draw();
  };

  /** @type {(label: string, name: "open" | "listed" | "keep_teams_apart" | "bots") => import("../render.js").View} */
  const flag = (label, name) =>
    checkbox(label, {
      name,
      checked: settings[name],
      onchange: setting((_, isOn) => (settings[name] = isOn)),
    });

  /** @type {(label: string, name: "rounds" | "minutes", max: number) => import("../render.js").View} */
  const count = (label, name, max) => {
    const oninput = (/** @type {Event} */ event) => (settings[name] = Number(inputValue(event)));
    return field(
      label,
      h("input", {
        key: name,
        name,
        type: "number",
        min: 1,
        max,
        required: true,
        value: String(settings[name] || ""),
        oninput,
      }),
    );
  };

  async function suggest() {
    const query = {
      players: Number(form.players) || tournament?.players || 2,
      minutes: Number(form.minutes) || undefined,
      clock: settings.terms.clock ?? undefined,
    };
    try {
      const { format, rounds } = await request("GET", "/tournament-suggestion", { query });
      Object.assign(settings, {
        format,
        rounds: rounds ?? settings.rounds,
        minutes: query.minutes ?? settings.minutes,
      });
      form.advice = rounds
        ? say("suggest-with-rounds", { format: say(`format-${format}`), rounds })
        : say(`format-${format}`);
    } catch (error) {
      form.advice = errorMessage(error);
    }
    draw();
  }

  function adviceView() {
    /** @type {(label: string, name: "players" | "minutes") => import("../render.js").View} */
    const number = (label, name) =>
      field(
        label,
        h("input", {
          id: `suggest-${name}`,
          inputmode: "numeric",
          oninput: (event) => (form[name] = inputValue(event).normalize("NFKC")),
        }),
      );
    return h(
      "details",
      {},
      h("summary", {}, say("suggest-title")),
      h(
        "div",
        { class: "button-row" },
        number(say("suggest-players"), "players"),
        number(say("suggest-minutes"), "minutes"),
        button({ onclick: suggest }, say("suggest")),
      ),
      h("p", { id: "advice", role: "status" }, form.advice),
    );
  }

  function termsView() {
    const { terms } = settings;
    const pair = (/** @type {string} */ text) => /** @type {const} */ ([text, text]);
    const games = GAME_OPTIONS.some(([name]) => name === terms.game)
      ? GAME_OPTIONS
      : [...GAME_OPTIONS, pair(terms.game)];
    const clocks = [...new Set([...CLOCKS, terms.clock ?? CLOCKS[0]])].map(pair);
    const rules =
      MENU.find(({ name }) => name === terms.game)?.opening_rules.map(
        ({ name, title }) => /** @type {const} */ ([name, title]),
      ) ?? [];
    const changeGame = setting(
      (game) => Object.assign(terms, { game, opening: null }) && Object.assign(settings, { tiebreaks: [] }),
    );
    return [
      h(
        "div",
        { class: "fields" },
        field(
          say("club-game"),
          select({ name: "game", value: terms.game, disabled: isFixed, onchange: changeGame }, games),
        ),
        field(
          say("new-clock"),
          select(
            {
              name: "clock",
              value: terms.clock ?? "",
              onchange: setting((clock) => (terms.clock = clock || null)),
            },
            [["", say("new-no-clock")], ...clocks],
          ),
        ),
      ),
      rules.length > 0 &&
        field(
          say("tournament-opening"),
          select(
            {
              name: "opening",
              value: terms.opening ?? "",
              disabled: isFixed,
              onchange: setting((rule) => (terms.opening = rule || null)),
            },
            [["", say("tournament-no-opening")], ...rules],
          ),
        ),
    ];
  }

  function tiebreaksView() {
    const { organiser } = tournament ?? {};
    const isAsStored =
      settings.format === tournament?.settings.format &&
      settings.terms.game === tournament.settings.terms.game;
    if (
      !organiser ||
      !isAsStored ||
      !(settings.format === "swiss" || settings.format.endsWith("round_robin"))
    )
      return null;
    const chosen = [...(settings.tiebreaks?.length ? settings.tiebreaks : organiser.tiebreaks)];
    const options = organiser.known_tiebreaks.map(([code, title]) => /** @type {const} */ ([code, title]));
    const slots = Array.from({ length: Math.max(TIEBREAK_SLOTS, chosen.length) }, (_, index) => {
      const onchange = setting((code) => {
        chosen[index] = code;
        settings.tiebreaks = chosen.filter(Boolean);
      });
      return field(
        say("tiebreak-number", { number: index + 1 }),
        select({ value: chosen[index] ?? "", onchange }, [["", "–"], ...options]),
      );
    });
    return h("details", {}, h("summary", {}, say("tiebreaks")), h("div", { class: "stack" }, slots));
  }

  function draw() {
    const { format, terms } = settings;
    const submit = async (/** @type {(name: string) => string} */ value) => {
      await save({ ...settings, name: value("name") });
      dialog.close();
    };
    const onsubmit = submitHandler(submit, (error) => {
      form.error = error;
      draw();
    });
    const formats = FORMATS.map((name) => /** @type {const} */ ([name, say(`format-${name}`)]));
    const changeFormat = setting((name) => (settings.format = FORMATS.find((it) => it === name) ?? format));
    const changeAudience = setting((_, club) =>
      Object.assign(settings, { club, listed: club, terms: { ...terms, rated: false } }),
    );
    const fields = [
      field(say("tournament-name"), h("input", { name: "name", defaultValue: settings.name, ...NAME_FIELD })),
      termsView(),
      field(
        say("tournament-format"),
        select({ name: "format", value: format, disabled: isFixed, onchange: changeFormat }, formats),
      ),
      h("p", { class: "muted" }, h("small", {}, say(`format-about-${format}`))),
      format === "swiss" && count(say("tournament-rounds"), "rounds", 30),
      format === "arena" && count(say("tournament-minutes"), "minutes", 1440),
      !isFixed && adviceView(),
      field(
        say("tournament-where"),
        select(
          {
            name: "on_screens",
            value: settings.on_screens ? "yes" : "",
            onchange: setting((choice) => (settings.on_screens = choice !== "")),
          },
          [
            ["yes", say("where-screens")],
            ["", say("where-boards")],
          ],
        ),
      ),
      h(
        "div",
        { class: "switches" },
        !tournament &&
          identity.role === "teacher" &&
          checkbox(say("tournament-for-club"), {
            name: "club",
            checked: settings.club,
            onchange: changeAudience,
          }),
        settings.club &&
          checkbox(say("club-rated"), {
            name: "rated",
            checked: terms.rated,
            disabled: isFixed,
            onchange: setting((_, isOn) => (terms.rated = isOn)),
          }),
        flag(say("tournament-open"), "open"),
        flag(say(settings.club ? "tournament-listed-club" : "tournament-listed"), "listed"),
        settings.on_screens && flag(say("tournament-bots"), "bots"),
        ["swiss", "keizer"].includes(format) && flag(say("tournament-teams-apart"), "keep_teams_apart"),
      ),
      tiebreaksView(),
      h(
        "div",
        { class: "dialog-foot" },
        errorText(form.error),
        h("button", { class: "button primary wide" }, say(tournament ? "save" : "tournament-create")),
      ),
    ];
    const title = say(tournament ? "tournament-settings" : "tournament-new");
    render(
      "club-dialog",
      dialogBody("club-dialog", title, h("form", { key: form.key, class: "stack", onsubmit }, fields)),
    );
  }

  draw();
  const dialog = openDialog("club-dialog");
}
