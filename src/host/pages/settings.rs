//! The Settings page, the list of keys, and the page that waits for a new key.

use super::options::row;
use crate::host::settings::{CARDS, GAMES, SMALL_CHILD};
use crate::host::settings::{
    CONTRAST, DELAY, DWELL, FLASH, HOLD_TIME, IGNORE_REPEAT, LANGUAGE, LOCK, MUTE, RATE,
    RESUME_COUNT, SCAN_TIME, SWITCH, SWITCH_CLICK, SettingSpec, TEXT, TIME_LIMITS, TRY_INTENT,
    VOICE, VOICE_RATE, VOLUME, Values, all_bindings, is_a_switch,
};
use crate::host::{Command, Page, Question, Session};
use crate::toolkit::SwitchMode;
use crate::toolkit::{
    Align, Binding, BoxLayout, Button, Choice, Environment, FlowLayout, Icon, Label, List, Message,
    MouseButton, Obvious, Panel, SWITCH_KEYS, Shortcut, Spacing, Style, icons, stepper,
};

const GRID: &str = "form";
/// The id of the pad on which settings are tried.
pub(crate) const TRIAL_PAD: &str = "Try";
const KEYBOARD: Icon =
    "M6 24 94 24 94 78 6 78 Z M26 42 27 42 M50 42 51 42 M73 42 74 42 M32 61 68 61";
/// Several settings have these values, so their buttons' ids begin with the setting's.
const COMMON_WORDS: [&str; 3] = ["on", "off", "normal"];

/// Each group's message, and its settings.
const GROUPS: [(&str, &[SettingSpec]); 5] = [
    ("settings-hearing", &[VOLUME, MUTE, VOICE, VOICE_RATE]),
    ("settings-seeing", &[LANGUAGE, TEXT, CONTRAST, FLASH]),
    (
        "settings-playing",
        &[
            SMALL_CHILD,
            GAMES,
            LOCK,
            TIME_LIMITS,
            RESUME_COUNT,
            DELAY,
            RATE,
        ],
    ),
    (SWITCHES, &[SWITCH, SCAN_TIME, SWITCH_CLICK]),
    (HANDS, &[IGNORE_REPEAT, HOLD_TIME, DWELL]),
];
const SWITCHES: &str = "settings-switches";
const HANDS: &str = "settings-hands";

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let mut page = super::titled("settings", env);
    let mut groups = GROUPS;
    let input = session.input_settings();
    // Whoever presses by switch or by dwell must soon reach the setting for that.
    if input.switch_mode != SwitchMode::Off || input.dwell.is_some() {
        groups.rotate_right(2);
    }
    for (group, specs) in groups {
        let mut rows = Vec::from_iter(specs.iter().map(|spec| setting_row(spec, session, env)));
        match group {
            SWITCHES => rows.extend(
                SWITCH_KEYS
                    .into_iter()
                    .filter_map(|binding| key_row(binding, session, env)),
            ),
            HANDS => rows.push(Panel::of(pad_to_try(session.pages.tries, env))),
            _ => {}
        }
        let heading = Label::new(env.text(group)).left().colour(env.theme.muted);
        page = page
            .add(heading)
            .add(List::of(group, env.text(group), rows));
    }
    let keys = Button::new("Keys", env.text("keys"), Command::Show(Page::Keys))
        .icon(KEYBOARD)
        .in_grid(GRID);
    let reset = Button::new(
        "Reset",
        env.text("settings-reset"),
        Question::ResetSettings.ask(),
    )
    .icon(icons::AGAIN)
    .in_grid(GRID);
    page.add(
        Panel::new(FlowLayout)
            .align(Align::End)
            .gap(Spacing::Small)
            .add_all(env.has_keyboard.then_some(keys))
            .add(reset),
    )
}

fn setting_row(spec: &'static SettingSpec, session: &Session, env: &Environment) -> Panel<Command> {
    let name = env.text(Message::new(format!("setting-{}", spec.key)));
    let value = session.profile.preferences.values.number(spec);
    let (less, more) = match spec.values {
        Values::Words(words) => {
            return row(
                name.clone(),
                choice(spec, name, words, session, env).into(),
                env,
            );
        }
        Values::Number { least, most, step } => {
            ((value - step).max(least), (value + step).min(most))
        }
        Values::Seconds { least, most } => {
            let tenths_on = |tenths: f64| ((value * 10.0).round() + tenths) / 10.0;
            (
                if value > least {
                    tenths_on(-1.0).max(least)
                } else {
                    0.0
                },
                tenths_on(1.0).clamp(least, most),
            )
        }
        Values::Tiles => return row(name.clone(), tile_choice(name, session, env).into(), env),
        Values::Address => unreachable!("it is in no group"),
    };
    let steps = [less, more].map(|next| (Command::Set(spec.key, next.to_string()), next != value));
    let stepper = stepper(spec.id, name.clone(), env.decimal(value), steps, env);
    row(name, stepper.anchor(Align::End, Align::Centre).into(), env)
}

/// Any number of its buttons can be chosen, but not none.
fn tile_choice(name: String, session: &Session, env: &Environment) -> Choice<Command> {
    let values = &session.profile.preferences.values;
    let games = session
        .library
        .games
        .iter()
        .map(|game| (game.name, game.id, game.message("label")));
    let mut choice = Choice::new(GAMES.id, name).align(Align::End);
    for (tile, id, label) in games.chain([(CARDS, "Cards", Message::new("cards"))]) {
        let is_shown = values.shows(tile);
        let value = values.with_tile_turned(tile).unwrap_or(tile.to_owned());
        let button = Button::new(
            format!("Show {id}"),
            env.text(label),
            Command::Set(GAMES.key, value),
        );
        let icon = if is_shown { icons::TICK } else { icons::PLUS };
        choice = choice.add(button.icon(icon).in_grid(GRID), is_shown);
    }
    choice
}

/// It acts as a game's pad does, and changes colour with each press that counts.
fn pad_to_try(count: u32, env: &Environment) -> Button<Command> {
    let label = env.text(Message::new("settings-try").with("count", count));
    let colour = if count.is_multiple_of(2) {
        env.theme.accent
    } else {
        env.theme.good
    };
    let face = Panel::of(Label::new(&label))
        .style(Style::Chip(colour))
        .padding(Spacing::Medium)
        .at_least(0.0, 4.5 / env.text_size);
    Button::new(TRIAL_PAD, label, Command::TryPress)
        .intent(TRY_INTENT)
        .face(face)
        .instant()
        .in_grid(GRID)
}

pub(super) fn keys(session: &Session, env: &Environment) -> Panel<Command> {
    let bindings = all_bindings(session.library.games).into_iter();
    let rows = bindings.filter_map(|binding| key_row(binding, session, env));
    super::titled("keys", env).add(List::of("Key list", env.text("keys"), rows))
}

/// `None` for Quit in a browser.
fn key_row(binding: Binding, session: &Session, env: &Environment) -> Option<Panel<Command>> {
    let (intent, _) = binding;
    let does = env.text(Message::new(format!("intent-{intent}")));
    let mut shortcuts = session.profile.preferences.values.keys_for(binding);
    shortcuts.retain(|&shortcut| env.keymap.can_have(shortcut));
    let cap = |&shortcut: &Shortcut| env.keymap.cap(shortcut, env.strings);
    let label = match shortcuts.is_empty() {
        true if intent == "quit" => return None,
        true => env.text("key-none"),
        false => Vec::from_iter(shortcuts.iter().map(cap)).join(", "),
    };
    let command = Command::Show(Page::NewKey {
        intent,
        refusal: None,
        swap: None,
    });
    let button = Button::new(format!("Key {intent}"), label, command).in_grid(GRID);
    let choice = Choice::new(intent, does.clone())
        .align(Align::End)
        .add(button, false);
    Some(row(does, choice.into(), env))
}

pub(super) fn new_key(
    intent: &'static str,
    refusal: &Option<Message>,
    swap: Option<Shortcut>,
    env: &Environment,
) -> Panel<Command> {
    let does = Message::new(format!("intent-{intent}"));
    let refusal = refusal.clone().map(|why| Label::new(env.text(why)));
    let offer = |id: &str, label: &'static str, key: Shortcut| {
        Panel::new(FlowLayout).add(Button::new(
            id,
            env.text(label),
            Command::ChooseKey(intent, key),
        ))
    };
    let left_button = is_a_switch(intent).then(|| {
        offer(
            "Left Button",
            "key-mouse-left",
            Shortcut::Mouse(MouseButton::Left),
        )
    });
    let advice = if is_a_switch(intent) {
        "new-switch-advice"
    } else {
        "new-key-advice"
    };
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add(Label::heading(env.text(does)))
        .add(Label::new(env.text(advice)))
        .add_all(refusal.map(|label| label.colour(env.theme.bad)))
        .add_all(swap.map(|key| offer("Swap", "key-swap", key)))
        .add_all(left_button)
}

fn choice(
    spec: &'static SettingSpec,
    name: String,
    words: &[&str],
    session: &Session,
    env: &Environment,
) -> Choice<Command> {
    let chosen = match spec.key {
        // `--mute` silences the window without being a setting.
        "mute" if session.profile.preferences.is_muted => "on",
        "time-limits" if !session.settings().has_time_limits => "off",
        _ => session.profile.preferences.values.get(spec),
    };
    let mut choice = Choice::new(spec.id, name).align(Align::End);
    for &word in words {
        let id = match COMMON_WORDS.contains(&word) {
            true => format!("{} {word}", spec.id),
            false => word.to_owned(),
        };
        let label = env.text(spec.word_label(word));
        let command = match (spec.key == LOCK.key, word) {
            (true, "on") => Question::Lock.ask(),
            _ => Command::Set(spec.key, word.to_owned()),
        };
        let button = Button::new(id, label, command);
        choice = choice.add(button.in_grid(GRID).obvious(Obvious::Focus), word == chosen);
    }
    choice
}
