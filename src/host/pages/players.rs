//! The Players page, and the pages that add, change and remove one.

use super::avatar::{COLOURS, PICTURES, avatar};
use crate::host::settings::Preset;
use crate::host::{Command, Page, Question, Session};
use crate::storage::Player;
use crate::storage::players::{LONGEST_NAME, is_blank, is_valid_name};
use crate::toolkit::Ems;
use crate::toolkit::{
    Align, BoxLayout, Button, Caption, Choice, Environment, FlowLayout, Icon, Label, List, Message,
    Obvious, Panel, Picture, Spacing, Style, TextField, Wanted, icons,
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
    let compare = Button::new(
        "Compare",
        env.text("players-compare"),
        Command::Show(Page::Compare),
    )
    .icon(icons::CHART)
    .in_grid(GRID)
    .enabled(!players.is_empty());
    super::titled("players-heading", env)
        .add(List::of("Names", env.text("players"), rows))
        .add(
            Panel::new(FlowLayout)
                .align(Align::End)
                .gap(Spacing::Small)
                .add(compare)
                .add(add),
        )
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
    let swatch = |id: &str, family: &str, changed: Player| {
        let is_chosen = changed == *player;
        let face = swatch_face(&changed, is_chosen, env);
        let label = env.text(Message::new(format!("{family}-{id}")));
        let button = Button::new(id, label, show(changed, preset));
        button.face(face).in_grid(GRID)
    };
    let mut pictures = Choice::new("Picture", env.text("players-picture"));
    for (picture, &(id, _)) in PICTURES.iter().enumerate() {
        let mut changed = player.clone();
        changed.picture = picture;
        pictures = pictures.add(swatch(id, "face", changed), picture == player.picture);
    }

    let mut colours = Choice::new("Colour", env.text("players-colour"));
    for (colour, &(id, _)) in COLOURS.iter().enumerate() {
        let mut changed = player.clone();
        changed.colour = colour;
        colours = colours.add(swatch(id, "colour", changed), colour == player.colour);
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
    let note = note.map(|note| Label::new(note).small().left().colour(env.theme.bad));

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
        .add_all(note)
        .add(in_even_rows(pictures, env))
        .add(in_even_rows(colours, env))
        .add_all(presets)
        .add(save.enabled(is_valid))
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
    let removal = Question::RemovePlayer(name.clone()).page();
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
        .add(avatar(player).side(2.6 / env.text_size))
        .add(Label::new(&label).left().grow())
        .add_all(is_chosen.then(|| Picture::icon(icons::TICK).coloured(env.theme.accent)));
    Button::new(id, label, Command::ChoosePlayer(name))
        .face(face)
        .selected(is_chosen)
        .in_grid(GRID)
        .obvious(Obvious::Focus)
}

/// All in one row, or else half of them in each of two.
fn in_even_rows(swatches: Choice<Command>, env: &Environment) -> Panel<Command> {
    const MARGINS: Ems = 2.4;
    let ruler = env.ruler();
    let swatches = Panel::of(swatches);
    let one_row = swatches.preferred(f32::MAX, ruler).width / ruler.em;
    match one_row + MARGINS <= env.width_in_ems() {
        true => swatches,
        false => swatches.at_most_wide(one_row / 2.0 + 0.5),
    }
}

/// The player as they would be.
fn swatch_face(player: &Player, is_chosen: bool, env: &Environment) -> Panel<Command> {
    let ground = match is_chosen {
        true => env.theme.selected,
        false => env.theme.panel,
    };
    let face = Panel::of(avatar(Some(player)).side(2.0));
    face.style(Style::Chip(ground)).padding(Spacing::Tiny)
}

/// `Player 1`, or the first such name that nobody has.
fn free_name(session: &Session, env: &Environment) -> String {
    let players = &session.pages.players;
    let name = |number: usize| env.text(Message::new("memory-player").with("number", number));
    let is_free = |name: &String| !players.iter().any(|player| player.is_called(name));
    (1..).map(name).find(is_free).unwrap_or_default()
}
