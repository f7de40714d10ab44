//! The Settings page, the list of keys, and the page that waits for a new key.

use super::options::row;
use crate::host::session::Session;
use crate::host::settings::{SETTINGS, SettingSpec, Values, all_bindings};
use crate::host::{Command, Page};
use crate::locales::Language;
use crate::toolkit::{
    Align, BoxLayout, Button, Choice, Environment, FlowLayout, Icon, Label, List, Message, Obvious,
    Panel, Shortcut, Spacing, icons, stepper,
};

const GRID: &str = "form";
const KEYBOARD: Icon =
    "M6 24 94 24 94 78 6 78 Z M26 42 27 42 M50 42 51 42 M73 42 74 42 M32 61 68 61";
/// Several settings have these values, so their buttons' ids begin with the setting's.
const COMMON_WORDS: [&str; 3] = ["on", "off", "normal"];

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let rows = SETTINGS.iter().filter_map(|spec| {
        let name = env.text(Message::new(format!("setting-{}", spec.key)));
        let control = match spec.values {
            Values::Address => return None,
            Values::Words(words) => choice(spec, name.clone(), words, session, env).into(),
            Values::Number { least, most, step } => {
                let value = session.profile.preferences.values.number(spec);
                let step_to = |next: f64| (Command::Set(spec.key, next.to_string()), next != value);
                let steps = [
                    step_to((value - step).max(least)),
                    step_to((value + step).min(most)),
                ];
                let stepper = stepper(spec.id, name.clone(), env.decimal(value), steps, env);
                stepper.anchor(Align::End, Align::Centre).into()
            }
        };
        Some(row(name, control, env))
    });
    let keys = Button::new("Keys", env.text("keys"), Command::Show(Page::Keys))
        .icon(KEYBOARD)
        .in_grid(GRID);
    let reset = Button::new("Reset", env.text("settings-reset"), Command::ResetSettings)
        .icon(icons::AGAIN)
        .in_grid(GRID);
    let footer = Panel::new(FlowLayout)
        .align(Align::End)
        .gap(Spacing::Small)
        .add(keys)
        .add(reset);
    super::titled("settings", env)
        .add(List::of("Setting list", env.text("settings"), rows))
        .add(footer)
}

pub(super) fn keys(session: &Session, env: &Environment) -> Panel<Command> {
    let mut rows = Vec::new();
    for binding in all_bindings(session.library.games) {
        let (intent, _) = binding;
        let does = env.text(Message::new(format!("intent-{intent}")));
        let mut shortcuts = session.profile.preferences.values.keys_for(binding);
        shortcuts.retain(|&shortcut| env.keymap.can_have(shortcut));
        let cap = |&shortcut: &Shortcut| env.keymap.cap(shortcut, env.strings);
        let label = match shortcuts.is_empty() {
            true if intent == "quit" => continue,
            true => env.text("key-none"),
            false => Vec::from_iter(shortcuts.iter().map(cap)).join(", "),
        };
        let refusal = None;
        let command = Command::Show(Page::NewKey { intent, refusal });
        let button = Button::new(format!("Key {intent}"), label, command).in_grid(GRID);
        let choice = Choice::new(intent, does.clone())
            .align(Align::End)
            .add(button, false);
        rows.push(row(does, choice.into(), env));
    }
    super::titled("keys", env).add(List::of("Key list", env.text("keys"), rows))
}

pub(super) fn new_key(
    intent: &str,
    refusal: &Option<Message>,
    env: &Environment,
) -> Panel<Command> {
    let does = Message::new(format!("intent-{intent}"));
    let refusal = refusal.clone().map(|why| Label::new(env.text(why)));
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Large)
        .gap(Spacing::Medium)
        .add(Label::heading(env.text(does)))
        .add(Label::new(env.text("new-key-advice")))
        .add_all(refusal.map(|label| label.colour(env.theme.bad)))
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
        let label = match (spec.key, Language::tagged(word)) {
            ("language", Some(language)) => language.name().to_owned(),
            ("language", None) => env.text("automatic"),
            (key, _) => env.text(Message::new(format!("setting-{key}-{word}"))),
        };
        let button = Button::new(id, label, Command::Set(spec.key, word.to_owned()));
        choice = choice.add(button.in_grid(GRID).obvious(Obvious::Focus), word == chosen);
    }
    choice
}
