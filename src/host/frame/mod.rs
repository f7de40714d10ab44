//! The whole window: a game's board or a page that covers it, with the bar below.

mod banners;
mod bar;
mod bar_buttons;
pub(crate) mod celebration;
pub(crate) mod player_stats;
mod status_line;

use self::bar::{Bar, Contents};
use super::settings::{TEXT, is_a_switch};
use super::{Command, InitialSize, Page, Session, pages};
use crate::toolkit::Ems;
use crate::toolkit::{
    BorderLayout, BoxLayout, Component, Environment, Extent, Intent, Message, Panel, Prompt,
    Region, Size, Spacing, Strings, Style, Tree, View, scroll_pane,
};

/// The name of the page when none covers the game.
pub(crate) const BOARD: &str = "board";

const MENU_SIZE: Size = Size::new(780, 660);
const MINIMUM: Size = Size::new(320, 320);
/// For a board that is wide and low.
const WIDE_MINIMUM: Size = Size::new(560, 220);
/// The height of the bar in such a window.
const WIDE_BAR: u32 = 32;

pub(crate) struct WindowView {
    /// The two parts of the title. It may be in another language than the window.
    title: [Message; 2],
    pub status: String,
    /// What the status key reads after the status.
    pub details: Option<Message>,
    pub tree: Tree<Command>,
}

impl WindowView {
    pub(crate) fn name(&self, strings: &Strings) -> String {
        strings.get(&self.title[0])
    }

    pub(crate) fn title(&self, strings: &Strings) -> String {
        let [name, status] = &self.title;
        format!("{} - {}", strings.get(name), strings.get(status))
    }
}

pub(crate) fn screen(session: &Session, window_env: &Environment) -> WindowView {
    let bar = Bar::new(session, window_env);
    let env = &Environment {
        room: bar.room_left(),
        ..*window_env
    };
    let mut view = view(session, env);
    view.bar_buttons
        .extend(bar_buttons::shared_buttons(session, env));
    if env.is_locked {
        view.content.keep_to(Command::passes_the_lock);
        view.bar_buttons
            .retain(|button| button.action().is_some_and(Command::passes_the_lock));
    }
    let status = env.text(view.status.clone());
    let contents = Contents {
        status: status.clone(),
        prompt: view.prompt,
        buttons: view.bar_buttons,
    };
    let root = arrange(view.content, &bar, contents, session, env);

    let mut tree = Tree::new(session.screen_name(), root.into(), env);
    tree.hotkeys = hotkeys(session);
    tree.hidden_buttons = view
        .hidden_buttons
        .into_iter()
        .map(Component::from)
        .collect();
    tree.swipes = view.swipes;
    tree.any_click = view.any_click;
    tree.any_key = view.any_key;
    tree.takes_pastes = matches!(session.page(), Some(Page::Cards(_)));
    tree.wants_raising_click = matches!(session.page(), Some(Page::Pause));
    tree.is_busy = view.prompt == Some(Prompt::Watch) && session.page().is_none();
    if let Some(&Page::NewKey { intent, .. }) = session.page() {
        tree.on_key = Some(Box::new(move |chosen| match chosen {
            Ok(shortcut) => Command::ChooseKey(intent, shortcut),
            Err(reason) => Command::RefuseKey(intent, reason),
        }));
        tree.chooses_a_switch = is_a_switch(intent);
    }
    WindowView {
        title: [view.name, view.status],
        status,
        details: view.details,
        tree,
    }
}

/// In logical pixels.
pub(crate) fn preferred_size(session: &Session, env: &Environment) -> Size {
    let replayed = session
        .pages
        .replay
        .as_ref()
        .map(|replay| &replay.playthrough);
    let board = match replayed
        .or(session.playing())
        .map(|shown| shown.game.opening)
    {
        None => return MENU_SIZE,
        Some(InitialSize::Window(size)) => return size,
        Some(InitialSize::Board(board)) => board,
    };
    let least = if board.width >= WIDE_MINIMUM.width {
        WIDE_MINIMUM
    } else {
        MINIMUM
    };
    let mut window = Size::new(board.width.max(least.width), board.height.max(least.height));
    // The bar grows with the window, so this closes in on the height that leaves the board its own.
    loop {
        let env = Environment {
            window,
            scale_factor: 1.0,
            ..*env
        };
        let env = Environment {
            room: window,
            ..env
        };
        let bar_height = window.height - Bar::new(session, &env).room_left().height;
        let warnings = banners::lasting(session, &env).preferred(window.width as f32, env.ruler());
        let needed = board.height + bar_height + warnings.height as u32;
        if needed <= window.height {
            return window;
        }
        window.height = needed;
    }
}

/// In logical pixels.
pub(crate) fn minimum_size(session: &Session) -> Size {
    let is_wide_and_low =
        |board: Size| board.width >= WIDE_MINIMUM.width && board.height + WIDE_BAR < MINIMUM.height;
    match session.playing().map(|playing| playing.game.opening) {
        Some(InitialSize::Board(board)) if is_wide_and_low(board) => WIDE_MINIMUM,
        _ => MINIMUM,
    }
}

fn view(session: &Session, env: &Environment) -> View<Command> {
    let game = session.playing().map(|playing| {
        let stats = player_stats::stats(session, playing);
        playing.game.parts.view(&stats, env)
    });
    match (session.page(), game) {
        (None, Some(game)) => game,
        (page, game) => pages::view(page.unwrap_or(&Page::Menu), game, session, env),
    }
}

/// The content, which scrolls if it must, and all that stays in sight around it.
fn arrange(
    mut content: Component<Command>,
    bar: &Bar,
    contents: Contents,
    session: &Session,
    env: &Environment,
) -> Panel<Command> {
    let (room, ruler) = (env.room.rect(), env.ruler());
    let typing = env.typing.filter(|typing| content.holds(&typing.id));
    let letters = typing.and_then(|typing| typing.board);

    // A board must not move under a finger, so notices lie over it. A page makes room for them.
    let mut notices = Some(banners::notices(session, env));
    let mut footer = Panel::new(BoxLayout::Vertical)
        .add_all(notices.take_if(|_| session.page().is_some()))
        .add(banners::lasting(session, env));

    let is_a_form = session.page().is_some_and(Page::is_a_form);
    let height_left = room.height - footer.preferred(room.width, ruler).height;
    let scrolls = content.preferred(room.width, ruler).height > height_left;
    let mut main_button = match (is_a_form || scrolls) && letters.is_none() {
        true => content.take_main_button(),
        false => None,
    };
    if let Some(button) = main_button.take_if(|_| !is_a_form || !bar.can_hold_a_main_button()) {
        footer = footer.add(strip(button, env));
    }

    // Letters to type with take the bar's place.
    let (region, edge): (Region, Component<Command>) = match letters {
        Some(letters) => (Region::South, letters.shown(env).into()),
        None => (bar.region(), bar.shown(contents, main_button).into()),
    };
    let mut left = env.window.rect();
    let edge_extent = edge.preferred(left.width, ruler);
    match region {
        Region::East => left.cut_right(edge_extent.width),
        _ => left.cut_bottom(edge_extent.height),
    };
    left.cut_bottom(footer.preferred(left.width, ruler).height);

    let pane = scroll_pane(
        content,
        Extent::new(left.width, left.height),
        env.scroll_offset,
        env,
    );
    let over_the_board =
        notices.map(|notices| Panel::new(BorderLayout).add_in(Region::North, notices));
    let body = Panel::new(BorderLayout)
        .add(Panel::of(pane).add_all(over_the_board))
        .add_in(Region::South, footer);
    Panel::new(BorderLayout).add(body).add_in(region, edge)
}

/// Holds a main button in sight, under a page that scrolls.
fn strip(button: Component<Command>, env: &Environment) -> Panel<Command> {
    const WIDEST: Ems = 24.0;
    Panel::of(Panel::of(button).at_most_wide(WIDEST))
        .style(Style::Band(env.theme.bar))
        .paddings(Spacing::Medium, Spacing::Tiny)
}

fn hotkeys(session: &Session) -> Vec<(Intent, Command)> {
    let toggle = |page: Page| match session.page() {
        Some(top) if top.name() == page.name() => Command::Back,
        _ => Command::Show(page),
    };
    let text_size = |steps: isize| {
        Command::Set(
            TEXT.key,
            session
                .profile
                .preferences
                .values
                .next_text_size(steps)
                .to_owned(),
        )
    };
    let mut keys = vec![("components", Command::ListComponents)];
    if !session.device().is_browser {
        keys.push(("quit", Command::Quit));
    }
    if !matches!(session.page(), Some(Page::Goodbye { .. })) {
        let escape = match session.page() {
            None | Some(Page::Count { .. }) => Command::Show(Page::Pause),
            Some(_) => Command::Back,
        };
        keys.extend([
            ("help", toggle(Page::Help)),
            ("new-game", Command::NewGame),
            ("settings", toggle(Page::Settings)),
            ("status", Command::SayStatus),
            ("larger", text_size(1)),
            ("smaller", text_size(-1)),
            ("history", toggle(Page::History(None))),
            ("players", toggle(Page::Players)),
            ("menu", toggle(Page::Menu)),
            ("full-screen", Command::FullScreen),
            ("pause", escape),
            ("mute", Command::Mute),
        ]);
        // This key may be a letter, so it leaves other pages alone.
        if matches!(
            session.page(),
            None | Some(Page::Pause | Page::Count { .. })
        ) {
            keys.push(("pause-game", toggle(Page::Pause)));
        }
        if let Some(playing) = session.playing() {
            keys.push(("options", toggle(Page::Options(playing.options().clone()))));
        }
    }
    keys.retain(|(_, command)| !session.settings().is_locked || command.passes_the_lock());
    keys.into_iter()
        .map(|(name, command)| (Intent::Named(name), command))
        .collect()
}
