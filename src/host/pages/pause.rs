//! The pause page, which is the game's menu.

use crate::host::listeners::command::Command;
use crate::host::session::Session;
use crate::host::session::page::Page;
use crate::host::session::question::Question;
use crate::toolkit::{
    BoxLayout, Button, Caption, Ems, Environment, Icon, Label, Panel, Spacing, button_grid, icons,
};

const SOUND_OFF: Icon = "M8 38 26 38 48 16 48 84 26 62 8 62 Z M68 36 94 64 M94 36 68 64";
const NO_SOUND: Icon = "M8 38 26 38 48 16 48 84 26 62 8 62 Z M80 20 80 58 M80 78 80 80";
const OPTIONS: Icon =
    "M10 24 90 24 M10 50 90 50 M10 76 90 76 M32 13 32 35 M70 39 70 61 M42 65 42 87";
const OPEN_LOCK: Icon = "M16 48 84 48 84 92 16 92 Z M32 46 32 28 C32 4 66 2 69 24 M50 66 50 74";

const GRID: &str = "form";
const WIDTH: Ems = 24.0;
const TURNED_WIDTH: Ems = 46.0;
const MARGINS: Ems = 1.5;

/// `own_buttons` are the game's.
pub(super) fn page(
    mut own_buttons: Vec<Button<Command>>,
    session: &Session,
    env: &Environment,
) -> Panel<Command> {
    let (width, columns) = match env.is_a_turned_phone() {
        true => (TURNED_WIDTH, 6),
        false => (WIDTH, 3),
    };
    let ruler = env.ruler();
    let inside = ruler.pixels(width.min(env.width_in_ems()) - MARGINS);
    let grid = |buttons: Vec<Button<Command>>, caption| {
        let buttons = buttons.into_iter().map(|button| button.in_grid(GRID));
        button_grid(buttons.collect(), caption, columns, inside, ruler)
    };
    own_buttons.retain(|_| !env.is_locked && !env.is_for_a_child);
    let caption = if env.is_cramped() {
        Caption::Compact
    } else {
        Caption::Tile
    };
    let resume = Button::new("Resume", env.text("resume"), Command::Back).icon(icons::PLAY);
    Panel::new(BoxLayout::Vertical)
        .padding(Spacing::Medium)
        .gap(Spacing::Medium)
        .at_most_wide(width)
        .add(Label::heading(env.text("paused-heading")).colour(env.theme.accent))
        .add(resume.large(env).in_grid(GRID))
        .add(grid(shared_buttons(session, env), caption))
        .add_all((!own_buttons.is_empty()).then(|| grid(own_buttons, Caption::Compact)))
}

fn shared_buttons(session: &Session, env: &Environment) -> Vec<Button<Command>> {
    let button = |id: &str, message: &'static str, icon: Icon, command: Command| {
        Button::new(id, env.text(message), command).icon(icon)
    };
    let mut buttons = vec![button(
        "New Game",
        "new-game",
        icons::AGAIN,
        Command::AskForNewGame,
    )];
    if env.is_locked {
        buttons.push(button(
            "Unlock",
            "unlock",
            icons::LOCK,
            Command::AskToUnlock,
        ));
        return buttons;
    }
    let options = session
        .playing()
        .map(|playing| Page::Options(playing.options().clone()));
    buttons.extend(options.map(|page| button("Options", "options", OPTIONS, Command::Show(page))));
    let (sound, icon) = match (session.profile.preferences.is_muted, session.has_sound) {
        (true, _) => ("sound-off", SOUND_OFF),
        (false, true) => ("sound", icons::SOUND),
        (false, false) => ("no-sound", NO_SOUND),
    };
    buttons.extend([
        button("Mute", sound, icon, Command::Mute),
        button("Help", "help", icons::HELP, Command::Show(Page::Help)),
        button("Games", "games", icons::GAMES, Command::Show(Page::Menu)),
        button("Lock", "lock", OPEN_LOCK, Question::Lock.ask()),
    ]);
    buttons
}
