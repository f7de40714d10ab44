//! The help page: a game's rules, and the keys as the keymap has them.

use crate::host::Page;
use crate::host::file_option;
use crate::host::settings::shared_keys;
use crate::host::{Command, Playthrough, Session};
use crate::toolkit::{
    Align, Binding, BoxLayout, Ems, Environment, FlowLayout, GridLayout, Intent, Key, Label, List,
    Message, Panel, Shortcut, Spacing, Style,
};

/// The toolkit's own keys, which are not in the keymap.
const GETTING_ABOUT: [(Key, &str); 2] = [(Key::Tab, "does-tab"), (Key::Enter, "does-enter")];
const CAPS_WIDTH: Ems = 5.6;
const WIDE_ENOUGH_FOR_ROWS: Ems = 20.0;
const WIDE_ENOUGH_FOR_TWO_COLUMNS: Ems = 34.0;

pub(super) fn rules(session: &Session) -> Message {
    game_asked_about(session).map_or(Message::new("menu-rules"), Playthrough::rules)
}

/// From the menu, help is about the menu, whatever game lies under that.
fn game_asked_about(session: &Session) -> Option<&Playthrough> {
    session
        .playing()
        .filter(|_| !session.pages.has(&Page::Menu))
}

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let playing = game_asked_about(session);

    let own_keys = playing.map_or(Vec::new(), |playing| rows(playing.keys(), env));
    let mut shared_keys = rows(shared_keys::SHARED, env);
    for (key, does) in GETTING_ABOUT {
        let cap = env.keymap.cap(Shortcut::Key(key), env.strings);
        shared_keys.push(row(vec![cap], Message::new(does), env));
    }

    let mut lists = vec![own_keys, shared_keys];
    lists.retain(|rows| !rows.is_empty());
    let tables = lists.into_iter().map(|rows| table(rows, env));
    let keys = env
        .shows_key_caps()
        .then(|| List::of("Keys", env.text("keys"), tables));
    let takes_files = playing.is_none_or(|playing| file_option(playing.options().game).is_some());
    let dropping =
        (takes_files && !env.is_touch).then(|| Label::new(env.text("help-dropping")).left());
    super::titled("help-heading", env)
        .add(Label::new(env.text(rules(session))).left())
        .add_all(dropping)
        .add_all(keys)
        .add(about(env))
}

fn about(env: &Environment) -> Panel<Command> {
    let version = Message::new("about-version").with("version", env!("CARGO_PKG_VERSION"));
    Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add(Label::new(env.text(version)).left())
        .add(
            Label::new(env.text("about-storage"))
                .small()
                .left()
                .colour(env.theme.muted),
        )
}

fn table(rows: Vec<Panel<Command>>, env: &Environment) -> Panel<Command> {
    let columns = if env.width_in_ems() >= WIDE_ENOUGH_FOR_TWO_COLUMNS {
        2
    } else {
        1
    };
    Panel::new(GridLayout::holding(rows.len(), columns))
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .align(Align::Start)
        .add_all(rows)
}

fn rows(bindings: &[Binding], env: &Environment) -> Vec<Panel<Command>> {
    let row_for = |&(name, _): &Binding| {
        let caps = env.keymap.caps(Intent::Named(name), env.strings);
        let has_a_key = !caps.is_empty();
        has_a_key.then(|| row(caps, Message::new(format!("intent-{name}")), env))
    };
    bindings.iter().filter_map(row_for).collect()
}

fn row(caps: Vec<String>, does: Message, env: &Environment) -> Panel<Command> {
    let chip = |cap: String| {
        Panel::of(Label::new(cap).small())
            .style(Style::Chip(env.theme.button))
            .paddings(Spacing::Small, Spacing::Tiny)
            .at_least(1.4, 0.0)
    };
    let caps = Panel::new(FlowLayout)
        .align(Align::Start)
        .gap(Spacing::Tiny)
        .at_least(CAPS_WIDTH, 0.0)
        .add_all(caps.into_iter().map(chip));
    let does = Label::new(env.text(does)).small().colour(env.theme.muted);
    Panel::new(env.row_if_wider_than(WIDE_ENOUGH_FOR_ROWS))
        .gap(Spacing::Small)
        .add(caps)
        .add(does.left().grow())
}
