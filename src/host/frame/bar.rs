//! The slim bar under the board: whose move it is, the status, the game's buttons and the host's.

use super::bar_buttons::shared_buttons;
use super::player_stats;
use crate::host::pages::avatar;
use crate::host::{Command, Page, Session};
use crate::toolkit::{
    Align, BorderLayout, BoxLayout, Button, Caption, Colour, Ems, Environment, FlowLayout,
    GridLayout, Label, Message, Panel, Picture, Prompt, Region, Role, Spacing, Style, View,
};

/// With text of the usual size, the bar takes at most this share of the window's height.
const MOST_HEIGHT: f32 = 0.12;
/// In a window this much wider than high, the status goes beside the buttons.
const ONE_ROW_ASPECT: f32 = 1.75;
/// What the bar needs across for other things than buttons, in one row and in two.
const BESIDE_BUTTONS_IN_ONE_ROW: Ems = 23.0;
const BESIDE_BUTTONS_IN_TWO_ROWS: Ems = 3.4;
/// Below this width the status may need two lines.
const NARROW: Ems = 22.0;
/// Below this width a touch screen is a phone, held upright.
const PHONE: Ems = 32.0;
const PROMPT_SIDE: Ems = 1.9;
/// The whole bar turns green for the player's turn.
const YOUR_TURN: Colour = Colour::hex(0x0C3B22);

pub(super) fn bar(
    view: &mut View<Command>,
    status: &str,
    session: &Session,
    env: &Environment,
) -> Panel<Command> {
    let is_one_row = env.aspect() >= ONE_ROW_ASPECT && env.width_in_ems() > 2.0 * NARROW;
    let own = std::mem::take(&mut view.bar_buttons);
    let mut shared = shared_buttons(session, env);
    // A game's result may have a New Game of its own, and one id means one button.
    shared.retain(|button| !view.content.holds(&button.id));
    let is_on_a_phone = env.suits_fingers() && env.width_in_ems() < PHONE;
    let buttons = match is_on_a_phone {
        true => even_row(own, shared, env),
        false => button_row(own, shared, is_one_row, env),
    };

    let mut status = status_line(status, session, env);
    let mut prompt = view.prompt.map(|prompt| prompt_icon(prompt, env));
    if is_on_a_phone {
        // The buttons need the whole width.
        status = Panel::new(BoxLayout::Horizontal)
            .at_least(0.0, PROMPT_SIDE / env.text_size)
            .add_all(prompt.take())
            .add(status.grow());
    }
    let spacing = roomiest_spacing(is_one_row, env);
    let rows = if is_one_row {
        Panel::new(BorderLayout)
            .gap(Spacing::Medium)
            .add(status)
            .add_in(Region::East, buttons)
    } else {
        Panel::new(BoxLayout::Vertical)
            .gap(spacing)
            .add(status)
            .add(buttons)
    };
    let ground = match view.prompt {
        Some(Prompt::Play) if !env.is_gentle => YOUR_TURN,
        _ => env.theme.bar,
    };
    Panel::new(BoxLayout::Horizontal)
        .style(Style::Band(ground))
        .paddings(Spacing::Small, spacing)
        .gap(Spacing::Small)
        .add_all(prompt)
        .add(rows.grow())
        .role(Role::ToolBar, "Bar", env.text("bar"))
}

fn prompt_icon(prompt: Prompt, env: &Environment) -> Panel<Command> {
    let colour = match prompt {
        Prompt::Watch => env.theme.accent,
        Prompt::Play => env.theme.good,
    };
    let icon = Picture::icon(prompt.icon())
        .side(PROMPT_SIDE / env.text_size)
        .coloured(colour);
    Panel::of(icon).paddings(Spacing::Tiny, Spacing::None)
}

fn status_line(status: &str, session: &Session, env: &Environment) -> Panel<Command> {
    let lines = if env.width_in_ems() < NARROW { 2 } else { 1 };
    let aside = |message: Message| Label::new(env.text(message)).small().lines(1);
    let status = Label::new(as_sentence(status)).small().left().lines(lines);
    let mut line = Panel::new(BoxLayout::Horizontal)
        .gap(Spacing::Medium)
        .paddings(Spacing::Tiny, Spacing::None)
        .add(status.grow());
    if let (Some(playing), None) = (session.playing(), session.page()) {
        let stats = player_stats::stats(session, playing);
        let mut asides = match lines {
            1 => Panel::new(BoxLayout::Horizontal).gap(Spacing::Medium),
            _ => Panel::new(BoxLayout::Vertical),
        };
        if stats.is_practice {
            asides = asides.add(aside(Message::new("practice")).colour(env.theme.gold));
        }
        if let Some(best) = stats.best_text {
            asides =
                asides.add(aside(Message::new("best").with("best", best)).colour(env.theme.muted));
        }
        line = line.add(asides);
    }
    if let Some(player) = &session.profile.player {
        // The status comes first.
        let most_letters = (env.width_in_ems() / 2.6) as usize;
        let name = match player.name.char_indices().nth(most_letters.max(3)) {
            Some((end, _)) => format!("{}…", &player.name[..end]),
            None => player.name.clone(),
        };
        let direction = if env.is_cramped() {
            BoxLayout::Vertical
        } else {
            BoxLayout::Horizontal
        };
        let picture = Panel::new(direction)
            .gap(Spacing::Tiny)
            .add(avatar(Some(player)).side(1.0))
            .add(Label::new(name).small().lines(1));
        let is_a_button = matches!(session.page(), None | Some(Page::Menu)) && !env.is_locked;
        line = match is_a_button {
            true => {
                let label =
                    env.text(Message::new("players-change").with("name", player.name.as_str()));
                let face = picture
                    .style(Style::Button)
                    .paddings(Spacing::Small, Spacing::None);
                line.add(Button::new("Player", label, Command::Show(Page::Players)).face(face))
            }
            false => line.add(picture.named("Player", player.name.clone())),
        };
    }
    line
}

/// With as full a caption as fits. The host's buttons are the first to lose their words.
fn button_row(
    own: Vec<Button<Command>>,
    shared: Vec<Button<Command>>,
    is_one_row: bool,
    env: &Environment,
) -> Panel<Command> {
    let ruler = env.ruler();
    let beside = match is_one_row {
        true => BESIDE_BUTTONS_IN_ONE_ROW,
        false => BESIDE_BUTTONS_IN_TWO_ROWS,
    };
    let room = env.window.rect().width - ruler.pixels(beside);
    let width_of = |buttons: &[Button<Command>], caption: Caption| -> f32 {
        let widths = buttons.iter().map(|button| button.width(caption, ruler));
        widths
            .map(|width| width + ruler.space(Spacing::Small))
            .sum()
    };
    let (wordless, gap) = match env.is_cramped() {
        true => (Caption::TinyIcon, Spacing::Tiny),
        false => (Caption::IconOnly, Spacing::Small),
    };
    let caption_if = |fits: bool| if fits { Caption::Compact } else { wordless };
    let left_by_own = room - width_of(&own, Caption::Compact);
    let own_caption = caption_if(width_of(&shared, Caption::IconOnly) <= left_by_own);
    let shared_caption = caption_if(width_of(&shared, Caption::Compact) <= left_by_own);

    let own = own.into_iter().map(|button| button.caption(own_caption));
    let shared = shared
        .into_iter()
        .map(|button| button.caption(shared_caption));
    let row = Panel::new(FlowLayout).align(Align::End).gap(gap);
    row.add_all(own).add_all(shared)
}

/// From edge to edge. Many buttons get a little narrower, rather than take a second row.
fn even_row(
    own: Vec<Button<Command>>,
    shared: Vec<Button<Command>>,
    env: &Environment,
) -> Panel<Command> {
    /// So that a lone Back is not as wide as the bar.
    const LEAST_CELLS: usize = 3;
    let ruler = env.ruler();
    let count = (own.len() + shared.len()).max(LEAST_CELLS);
    let each = env.window.rect().width / count as f32 - ruler.space(Spacing::Small);
    let buttons = Vec::from_iter(own.into_iter().chain(shared));
    let fits = |caption: &Caption| {
        buttons
            .iter()
            .all(|button| button.width(*caption, ruler) <= each)
    };
    let wordless = if env.text_size > 1.0 {
        Caption::TinyIcon
    } else {
        Caption::IconOnly
    };
    // A finger gets no tooltip, so the words stay wherever they can.
    let caption = [Caption::Compact, Caption::Stacked]
        .into_iter()
        .find(fits)
        .unwrap_or(wordless);
    Panel::new(GridLayout::new(1, count))
        .gap(Spacing::Tiny)
        .align(Align::End)
        .at_least(0.0, ruler.finger / ruler.em)
        .add_all(buttons.into_iter().map(|button| button.caption(caption)))
}

/// The space above, between and below the rows that keeps the bar slim.
fn roomiest_spacing(is_one_row: bool, env: &Environment) -> Spacing {
    let ruler = env.ruler();
    let status_height = ruler.pixels(1.1);
    let spare = env.window.rect().height * MOST_HEIGHT - ruler.target() - status_height;
    let fits = |spacing: &Spacing| is_one_row || 3.0 * ruler.space(*spacing) <= spare;
    let least = if env.suits_fingers() {
        Spacing::Tiny
    } else {
        Spacing::None
    };
    [Spacing::Small, Spacing::Tiny]
        .into_iter()
        .find(fits)
        .unwrap_or(least)
}

fn as_sentence(status: &str) -> String {
    let mut letters = status.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
