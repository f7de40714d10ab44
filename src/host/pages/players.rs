//! The Players page, and the pages that add, change and remove one.

use super::avatar::{COLOURS, PICTURES, avatar};
use super::messages;
use crate::host::session::Session;
use crate::host::settings::Preset;
use crate::host::{Command, Page};
use crate::storage::players::{LONGEST_NAME, Player, is_blank, is_valid_name};
use crate::toolkit::window::Wanted;
use crate::toolkit::{
    Align, BoxLayout, Button, Caption, Choice, Environment, FlowLayout, Icon, Label, List, Message,
    Obvious, Panel, Picture, Spacing, Style, TextField, icons,
};

const GRID: &str = "form";

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let players = &session.pages.players;
    let mut rows = vec![Panel::of(choose_button(None, session, env))];
    rows.extend(players.iter().map(|player| row(player, session, env)));
    let draft = Page::PlayerForm {
        old_name: None,
        player: Player::new("", players),
        preset: Preset::default(),
    };
    let add = Button::new("Add Player", env.text("players-add"), Command::Show(draft))
        .icon(icons::PLUS)
        .in_grid(GRID);
    let save = Button::new("Save a Copy", env.text("copy-save"), Command::SaveCopy);
    let ask = Command::AskFor(Wanted::File);
    let bring_in = Button::new("Bring In", env.text("copy-bring-in"), ask);
    let buttons = Panel::new(FlowLayout)
        .align(Align::End)
        .gap(Spacing::Small)
        .add(save.icon(icons::SAVE).in_grid(GRID))
        .add(bring_in.icon(icons::OPEN).in_grid(GRID));
    let advice = Label::new(env.text("copy-advice")).small().left();
    let copies = Panel::new(BoxLayout::Vertical)
        .style(Style::Plate)
        .padding(Spacing::Medium)
        .gap(Spacing::Small)
        .add(advice.colour(env.theme.muted))
        .add(buttons);
    super::titled("players-heading", env)
        .add(List::of("Names", env.text("players"), rows))
        .add(Panel::new(FlowLayout).align(Align::End).add(add))
        .add(copies)
}

/// The name, picture and colour of a new player, or of the one called `old_name`.
pub(super) fn form(
    old_name: Option<&String>,
    player: &Player,
    preset: Preset,
    session: &Session,
    env: &Environment,
) -> Panel<Command> {
    let show = |player: Player, preset: Preset| {
        Command::Show(Page::PlayerForm {
            old_name: old_name.cloned(),
            player,
            preset,
        })
    };
    let mut presets = Choice::new("Who", env.text("preset")).align(Align::End);
    for (other, id, label) in Preset::ALL {
        let button = Button::new(id, env.text(label), show(player.clone(), other));
        presets = presets.add(button.in_grid(GRID), other == preset);
    }
    let presets = old_name
        .is_none()
        .then(|| super::form_row(env.text("preset"), presets.into(), env));
    let mut pictures = Choice::new("Picture", env.text("players-picture"));
    for (picture, &(id, _)) in PICTURES.iter().enumerate() {
        let mut changed = player.clone();
        changed.picture = picture;
        let is_chosen = picture == player.picture;
        let button = swatch(
            id,
            "face",
            &changed,
            show(changed.clone(), preset),
            is_chosen,
            env,
        );
        pictures = pictures.add(button, is_chosen);
    }
    let mut colours = Choice::new("Colour", env.text("players-colour"));
    for (colour, &(id, _)) in COLOURS.iter().enumerate() {
        let mut changed = player.clone();
        changed.colour = colour;
        let is_chosen = colour == player.colour;
        let button = swatch(
            id,
            "colour",
            &changed,
            show(changed.clone(), preset),
            is_chosen,
            env,
        );
        colours = colours.add(button, is_chosen);
    }

    // With nothing typed, a player with no keyboard still gets a name.
    let stand_in = free_name(session, env);
    let mut named = player.clone();
    if is_blank(&named.name) {
        named.name = stand_in.clone();
    }
    let is_someone_else =
        |other: &Player| other.is_called(&named.name) && Some(&other.name) != old_name;
    let is_taken = session.pages.players.iter().any(is_someone_else);
    let is_valid = is_valid_name(&named.name) && !is_taken;
    let save = Command::SavePlayer {
        old_name: old_name.cloned(),
        player: named,
        preset,
    };
    let save = Button::new("Save", env.text("players-save"), save)
        .icon(icons::TICK)
        .obvious(Obvious::Press)
        .in_grid(GRID);
    let note = is_taken.then(|| env.text("players-name-taken"));
    let note = Label::new(note.unwrap_or_default()).small().left();
    let footer = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Medium)
        .add(note.colour(env.theme.bad).grow())
        .add(Panel::new(FlowLayout).add(save.enabled(is_valid)));

    let (old_name, draft) = (old_name.cloned(), player.clone());
    let on_typing = move |name| {
        let (old_name, mut player) = (old_name.clone(), draft.clone());
        player.name = name;
        Command::Show(Page::PlayerForm {
            old_name,
            player,
            preset,
        })
    };
    let label = env.text("players-name");
    let field = TextField::new(&player.name, LONGEST_NAME, on_typing)
        .hint(stand_in)
        .first(true);
    super::titled("players-form-heading", env)
        .add(field.shown("Name", label, env))
        .add(pictures)
        .add(colours)
        .add_all(presets)
        .add(footer)
}

pub(super) fn removal(name: &str, env: &Environment) -> Panel<Command> {
    let keep = Button::new("Keep", env.text("players-keep"), Command::Back).icon(icons::BACK);
    let command = Command::RemovePlayer(name.to_owned());
    let remove = Button::new("Remove", env.text("players-remove"), command).icon(icons::BIN);
    let detail = Message::new("players-removal-detail").with("name", name);
    messages::question("players-removal-heading", detail, keep, remove, env)
}

fn row(player: &Player, session: &Session, env: &Environment) -> Panel<Command> {
    let name = &player.name;
    let small = |verb: &str, message: &'static str, icon: Icon, page: Page| {
        let label = env.text(Message::new(message).with("name", name.as_str()));
        Button::new(format!("{verb} {name}"), label, Command::Show(page))
            .icon(icon)
            .caption(Caption::IconOnly)
            .in_grid(GRID)
    };
    let form = Page::PlayerForm {
        old_name: Some(name.clone()),
        player: player.clone(),
        preset: Preset::default(),
    };
    let removal = Page::Removal(name.clone());
    let changes = Panel::new(FlowLayout)
        .gap(Spacing::Small)
        .add(small("Rename", "players-rename-one", icons::PENCIL, form))
        .add(small("Remove", "players-remove-one", icons::BIN, removal));
    let direction = match env.is_cramped() {
        true => BoxLayout::Vertical,
        false => BoxLayout::Horizontal,
    };
    Panel::new(direction)
        .gap(Spacing::Small)
        .add(Panel::of(choose_button(Some(player), session, env)).grow())
        .add(changes)
}

fn choose_button(player: Option<&Player>, session: &Session, env: &Environment) -> Button<Command> {
    let name = player.map(|player| player.name.clone());
    let is_chosen = name.as_ref() == session.profile.player.as_ref().map(|player| &player.name);
    let id = name
        .as_ref()
        .map_or("No Name".to_owned(), |name| format!("Choose {name}"));
    let label = name.clone().unwrap_or_else(|| env.text("players-unnamed"));
    let face = Panel::new(BoxLayout::Horizontal)
        .style(if is_chosen {
            Style::Edged(env.theme.accent)
        } else {
            Style::Plate
        })
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Medium)
        .add(avatar(player).side(2.6))
        .add(Label::new(&label).left().grow())
        .add_all(is_chosen.then(|| Picture::icon(icons::TICK).coloured(env.theme.accent)));
    Button::new(id, label, Command::ChoosePlayer(name))
        .face(face)
        .selected(is_chosen)
        .in_grid(GRID)
        .obvious(Obvious::Focus)
}

/// A button that shows the player as they would be. Its label is the message `FAMILY-ID`.
fn swatch(
    id: &str,
    family: &str,
    player: &Player,
    command: Command,
    is_chosen: bool,
    env: &Environment,
) -> Button<Command> {
    let ground = match is_chosen {
        true => env.theme.selected,
        false => env.theme.panel,
    };
    let picture = avatar(Some(player)).side(2.0);
    let face = Panel::of(picture).style(Style::Chip(ground));
    let label = env.text(Message::new(format!("{family}-{id}")));

    Button::new(id, label, command)
        .face(face.padding(Spacing::Tiny))
        .in_grid(GRID)
}

/// `Player 1`, or the first such name that nobody has.
fn free_name(session: &Session, env: &Environment) -> String {
    let players = &session.pages.players;
    let name = |number: usize| env.text(Message::new("memory-player").with("number", number));
    let is_free = |name: &String| !players.iter().any(|player| player.is_called(name));
    (1..).map(name).find(is_free).unwrap_or_default()
}
