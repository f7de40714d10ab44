//! The Options page, made from what the game declares. Each button shows the page with one change.

use std::path::{Path, PathBuf};

use crate::host::{Command, FileKind, FileOption, Kind, OptionSpec, Options, Page, Speed};
use crate::toolkit::{
    Align, Button, Choice, Component, Ems, Environment, FlowLayout, Label, List, Message, Obvious,
    Panel, Spacing, Style, Wanted, icons, stepper,
};

const GRID: &str = "form";
const NAME_WIDTH: Ems = 5.0;
/// In a narrower window a long control goes under its name.
const WIDE_ENOUGH_FOR_ROWS: Ems = 22.0;
const WIDE_ENOUGH_FOR_FINGERS: Ems = 28.0;

pub(super) fn page(draft: &Options, recent_files: &[PathBuf], env: &Environment) -> Panel<Command> {
    let mut rows = Vec::new();
    for (spec, value) in draft.pairs() {
        if !(spec.applies)(draft) {
            continue;
        }
        let control = match spec.kind {
            Kind::Number { least, most } => number(draft, spec, least..=most, env).into(),
            Kind::Carried { .. } => continue,
            Kind::Choice(_) | Kind::Switch | Kind::File(_) | Kind::Text { .. } => {
                choice(draft, spec, value, env).into()
            }
        };
        rows.push(row(env.text(draft.game.message(spec.key)), control, env));
        if let Kind::File(file) = &spec.kind {
            let buttons = file_buttons(file, recent_files, env);
            rows.push(row(env.text("own-file"), buttons.into(), env));
        }
    }
    rows.push(row(env.text("speed"), speed(draft, env).into(), env));

    let play = Button::new("Play", env.text("play"), Command::Start(draft.clone()))
        .icon(icons::PLAY)
        .in_grid(GRID)
        .obvious(Obvious::Press)
        .enabled(draft.own().is_ok());
    let note = match draft.own() {
        Err(reason) => Some(reason),
        Ok(_) => (draft.speed != Speed::NORMAL).then(|| Message::new("speed-is-practice")),
    };
    let note = note.map(|note| {
        Label::new(env.text(note))
            .small()
            .colour(env.theme.gold)
            .left()
    });
    let heading = Message::new("options-heading").with("game", draft.game.message("label"));
    super::titled(heading, env)
        .add(List::of("Choices", env.text("options"), rows))
        .add_all(note)
        .add(play)
}

/// A setting's name beside its control, or above it if the two would be squeezed.
pub(crate) fn row<Action>(
    name: String,
    control: Component<Action>,
    env: &Environment,
) -> Panel<Action> {
    /// The page's and the row's, and a scroll bar.
    const MARGINS: Ems = 4.2;
    let name = Panel::of(Label::new(name).left()).at_least(NAME_WIDTH, 0.0);
    let ruler = env.ruler();
    let name_width = name.preferred(f32::MAX, ruler).width;
    let control_width = control.preferred(f32::MAX, ruler).width;
    let always_enough = if env.suits_fingers() {
        WIDE_ENOUGH_FOR_FINGERS
    } else {
        WIDE_ENOUGH_FOR_ROWS
    };
    let enough = always_enough.min((name_width + control_width) / ruler.em + MARGINS);
    // Whichever is longer gives way.
    let (name, control) = match name_width > control_width {
        true => (name.grow(), Panel::of(control)),
        false => (name, Panel::of(control).grow()),
    };
    Panel::new(env.row_if_wider_than(enough))
        .style(Style::Plate)
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Small)
        .add(name)
        .add(control)
}

fn file_buttons(file: &FileOption, recent_files: &[PathBuf], env: &Environment) -> Panel<Command> {
    let mut buttons = Vec::new();
    for (number, path) in (1..).zip(recent_files) {
        let (id, command) = (
            format!("Recent {number}"),
            Command::ChooseFile(path.clone()),
        );
        buttons.push(Button::new(id, file_name(path), command));
    }
    let asking = |id, message, wanted| Button::new(id, env.text(message), Command::AskFor(wanted));
    buttons.push(asking("Open", "open-file", Wanted::File));
    // A touch screen's dialog cannot choose a folder.
    if file.kind == FileKind::Deck && !env.is_touch {
        buttons.push(asking("Open Folder", "open-folder", Wanted::Folder));
    }
    Panel::new(FlowLayout)
        .gap(Spacing::Small)
        .align(Align::End)
        .add_all(buttons.into_iter().map(|button| button.in_grid(GRID)))
}

/// A file's name, cut to fit a button.
fn file_name(path: &Path) -> String {
    const MOST_LETTERS: usize = 20;
    let name = path.file_name().unwrap_or(path.as_os_str());
    super::short_name(&name.to_string_lossy(), MOST_LETTERS)
}

fn show(draft: Options) -> Command {
    Command::Show(Page::Options(draft))
}

fn number(
    draft: &Options,
    spec: &OptionSpec,
    range: std::ops::RangeInclusive<u32>,
    env: &Environment,
) -> Panel<Command> {
    let value: u32 = draft.settled(spec).parse().unwrap_or(0);
    // The game may allow less, as with a short file.
    let most = draft.own().ok().and_then(|own| own.most(spec.key));
    let step_to = |next: u32| match range.contains(&next) && most.is_none_or(|most| next <= most) {
        true => (show(draft.with(spec.key, &next.to_string())), true),
        false => (show(draft.clone()), false),
    };
    let steps = [step_to(value.saturating_sub(1)), step_to(value + 1)];
    let name = env.text(draft.game.message(spec.key));
    stepper(spec.id, name, value.to_string(), steps, env).anchor(Align::End, Align::Centre)
}

fn speed(draft: &Options, env: &Environment) -> Panel<Command> {
    let step_to = |next: Option<Speed>| {
        let mut changed = draft.clone();
        changed.speed = next.unwrap_or(draft.speed);
        (show(changed), next.is_some())
    };
    let steps = [step_to(draft.speed.slower()), step_to(draft.speed.faster())];
    let value = env.text(Message::new("speed-value").with("speed", env.decimal(draft.speed)));
    stepper("Speed", env.text("speed"), value, steps, env).anchor(Align::End, Align::Centre)
}

fn choice(draft: &Options, spec: &OptionSpec, chosen: &str, env: &Environment) -> Choice<Command> {
    let name = env.text(draft.game.message(spec.key));
    let mut choice = Choice::new(spec.id, name).align(Align::End);
    let values = spec.named_values();
    // One id means one button, so where options share values, each button's begins with its option's.
    let others = draft
        .game
        .options
        .iter()
        .filter(|other| other.key != spec.key);
    let mut other_values = others.flat_map(OptionSpec::named_values);
    let needs_prefix = other_values.any(|value| values.contains(&value));
    for &value in &values {
        let id = if needs_prefix {
            format!("{} {value}", spec.id)
        } else {
            value.to_owned()
        };
        let label = env.text(spec.value_label(value, draft.game));
        let button = Button::new(id, label, show(draft.with(spec.key, value)));
        choice = choice.add(button.in_grid(GRID), value == chosen);
    }
    if !values.contains(&chosen) {
        let id = if matches!(spec.kind, Kind::File(_)) {
            "Own file"
        } else {
            "Own text"
        };
        let button = Button::new(id, file_name(Path::new(chosen)), show(draft.clone()));
        choice = choice.add(button.in_grid(GRID), true);
    }
    choice
}
