//! The Players page, and the pages that add, change and remove one.

use super::avatar::{COLOURS, PICTURES, avatar};
use super::messages;
use crate::host::session::Session;
use crate::host::{Command, Page};
use crate::storage::players::{LONGEST_NAME, Player, is_blank, is_valid_name};
use crate::toolkit::{
    Align, BoxLayout, Button, Caption, Choice, Environment, FlowLayout, Icon, Label, List, Message,
    Obvious, Panel, Picture, Spacing, Style, TextField, icons,
};

const GRID: &str = "form";
const PENCIL: Icon = "M12 88 18 62 68 12 88 32 38 82 Z M56 24 76 44";
const BIN: Icon = "M12 26 88 26 M38 24 38 10 62 10 62 24 M22 28 28 90 72 90 78 28";

pub(super) fn page(session: &Session, env: &Environment) -> Panel<Command> {
    let mut rows = vec![Panel::of(choose_button(None, session, env))];
    rows.extend(
        session
            .pages
            .players
            .iter()
            .map(|player| row(player, session, env)),
    );
    let draft = Page::PlayerCard {
        old_name: None,
        player: Player::new("", &session.pages.players),
    };
    let add = Button::new("Add Player", env.text("players-add"), Command::Show(draft))
        .icon(icons::PLUS)
        .in_grid(GRID);
    super::titled("players-heading", env)
        .add(List::of("Names", env.text("players"), rows))
        .add(Panel::new(FlowLayout).align(Align::End).add(add))
}

/// The name, picture and colour of a new player, or of the one called `old_name`.
pub(super) fn card(
    old_name: Option<&String>,
    player: &Player,
    session: &Session,
    env: &Environment,
) -> Panel<Command> {
    let show = {
        let old_name = old_name.cloned();
        move |player: Player| {
            Command::Show(Page::PlayerCard {
                old_name: old_name.clone(),
                player,
            })
        }
    };
    let mut pictures = Choice::new("Picture", env.text("players-picture"));
    for (picture, (name, _)) in PICTURES.iter().enumerate() {
        let label = env.text(Message::new(format!("face-{name}")));
        let button = Button::new(
            *name,
            label,
            show(Player {
                picture,
                ..player.clone()
            }),
        );
        let is_chosen = picture == player.picture;
        pictures = pictures.add(
            swatch(
                button,
                avatar(Some((picture, player.colour))),
                is_chosen,
                env,
            ),
            is_chosen,
        );
    }
    let mut colours = Choice::new("Colour", env.text("players-colour"));
    for (colour, (name, _)) in COLOURS.iter().enumerate() {
        let label = env.text(Message::new(format!("colour-{name}")));
        let button = Button::new(
            *name,
            label,
            show(Player {
                colour,
                ..player.clone()
            }),
        );
        let is_chosen = colour == player.colour;
        colours = colours.add(
            swatch(
                button,
                avatar(Some((player.picture, colour))),
                is_chosen,
                env,
            ),
            is_chosen,
        );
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
    };
    let save = Button::new("Save", env.text("players-save"), save)
        .icon(icons::TICK)
        .obvious(Obvious::Press)
        .in_grid(GRID);
    let note = if is_taken {
        env.text("players-name-taken")
    } else {
        String::new()
    };
    let footer = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Medium)
        .add(Label::new(note).small().colour(env.theme.bad).left().grow())
        .add(Panel::new(FlowLayout).add(save.enabled(is_valid)));

    let draft = player.clone();
    let field = TextField::new(
        "Name",
        env.text("players-name"),
        &player.name,
        LONGEST_NAME,
        move |name| {
            show(Player {
                name,
                ..draft.clone()
            })
        },
    );
    super::titled("players-card-heading", env)
        .add(field.shown(stand_in, env))
        .add(pictures)
        .add(colours)
        .add(footer)
}

pub(super) fn removal(name: &str, env: &Environment) -> Panel<Command> {
    let keep = Button::new("Keep", env.text("players-keep"), Command::Back).icon(icons::BACK);
    let remove = Button::new(
        "Remove",
        env.text("players-remove"),
        Command::RemovePlayer(name.to_owned()),
    )
    .icon(BIN);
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
    let card = Page::PlayerCard {
        old_name: Some(name.clone()),
        player: player.clone(),
    };
    let changes = Panel::new(FlowLayout)
        .gap(Spacing::Small)
        .add(small("Rename", "players-rename-one", PENCIL, card))
        .add(small(
            "Remove",
            "players-remove-one",
            BIN,
            Page::Removal(name.clone()),
        ));
    Panel::new(if env.is_cramped() {
        BoxLayout::Vertical
    } else {
        BoxLayout::Horizontal
    })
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
            Style::Card
        })
        .paddings(Spacing::Medium, Spacing::Small)
        .gap(Spacing::Medium)
        .add(avatar(player.map(|player| (player.picture, player.colour))).side(2.6))
        .add(Label::new(&label).left().grow())
        .add_all(is_chosen.then(|| Picture::icon(icons::TICK).coloured(env.theme.accent)));
    Button::new(id, label, Command::ChoosePlayer(name))
        .face(face)
        .selected(is_chosen)
        .in_grid(GRID)
        .obvious(Obvious::Focus)
}

fn swatch(
    button: Button<Command>,
    picture: Picture,
    is_chosen: bool,
    env: &Environment,
) -> Button<Command> {
    let style = if is_chosen {
        Style::Chip(env.theme.selected)
    } else {
        Style::Chip(env.theme.panel)
    };
    button
        .face(
            Panel::of(picture.side(2.0))
                .style(style)
                .padding(Spacing::Tiny),
        )
        .in_grid(GRID)
}

/// `Player 1`, or the first such name that nobody has.
fn free_name(session: &Session, env: &Environment) -> String {
    let name = |number: usize| env.text(Message::new("memory-player").with("number", number));
    let mut names = (1..).map(name);
    let is_free = |name: &String| {
        !session
            .pages
            .players
            .iter()
            .any(|player| player.is_called(name))
    };
    names.find(is_free).unwrap_or_default()
}
