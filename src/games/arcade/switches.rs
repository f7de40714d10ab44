//! The toy's game and skill switches, on the plate at the console's foot.

use super::button_listener::Command;
use super::model::Arcade;
use super::rules::{LEVEL, VARIANT, Variant};
use crate::host::OptionSpec;
use crate::toolkit::{
    BoxLayout, Button, Colour, Environment, FlowLayout, Font, Icon, Label, Message, Panel, Picture,
    Role, Spacing, Style,
};

const ENDLESS: Icon =
    "M50 50 C30 18 4 28 4 50 C4 72 30 82 50 50 C70 18 96 28 96 50 C96 72 70 82 50 50 Z";

pub(super) fn switches(game: &Arcade, env: &Environment) -> Panel<Command> {
    let variant = match game.rules.variant {
        Variant::SimonSays => "1",
        Variant::PlayerAdds => "2",
        Variant::ChooseYourColour => "3",
    };
    let level = game.rules.level.map(|level| level.to_string());
    let level = level.as_deref().unwrap_or(LEVEL.default);
    let games = slider("Game", "arcade-game-switch", &VARIANT, variant, game, env);
    let skills = slider("Skill", "arcade-skill-switch", &LEVEL, level, game, env);
    let plate = Panel::new(FlowLayout).gap(Spacing::Small);
    plate.add(games).add(skills)
}

/// A slot with a knob at the chosen place. It does not move while a game is on.
fn slider(
    id: &str,
    name: &'static str,
    spec: &OptionSpec,
    chosen: &str,
    game: &Arcade,
    env: &Environment,
) -> Panel<Command> {
    let mut slot = Panel::new(BoxLayout::Horizontal).style(Style::Chip(Colour::BLACK));
    for value in spec.named_values() {
        let is_chosen = value == chosen;
        let face = match value.parse::<u32>() {
            Ok(_) => Panel::of(Label::new(value).small().font(Font::Heading)),
            Err(_) => Panel::of(Panel::of(Picture::icon(ENDLESS).side(1.3)).centred()),
        };
        let knob = if is_chosen {
            Style::SelectedButton
        } else {
            Style::Plain
        };
        let label = env.text(Message::new(format!("arcade-{}-{value}", spec.key)));
        let command = Command::ChangeOption(spec.key, value);
        let button = Button::new(format!("{id} {value}"), label, command).face(face.style(knob));
        slot = slot.add(button.selected(is_chosen).enabled(!game.is_on()));
    }
    let direction = if env.is_a_turned_phone() {
        BoxLayout::Vertical
    } else {
        BoxLayout::Horizontal
    };
    Panel::new(direction)
        .style(Style::Chip(env.theme.button))
        .padding(Spacing::Tiny)
        .gap(Spacing::Tiny)
        .add(Panel::of(Label::new(env.text(name)).small()).paddings(Spacing::Small, Spacing::None))
        .add(slot)
        .role(Role::Choice, id, env.text(name))
}
