//! The whole window: a game's board or a page that covers it, with the bar below.

mod bar;
mod bar_buttons;
pub(crate) mod celebration;
pub(crate) mod player_stats;

use super::settings::{TEXT, is_a_switch};
use super::{Command, InitialSize, Page, Question, Session, pages};
use crate::toolkit::{
    BorderLayout, BoxLayout, Component, Environment, Extent, Intent, Label, Message, OverlayLayout,
    Panel, Picture, Prompt, Region, Size, Spacing, Strings, Style, Tree, View, icons, scroll_pane,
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

pub(crate) fn screen(session: &Session, env: &Environment) -> WindowView {
    let mut view = view(session, env);
    if env.is_locked {
        view.content.keep_to(Command::passes_the_lock);
        view.bar_buttons
            .retain(|button| button.action().is_some_and(Command::passes_the_lock));
    }
    let status = env.text(view.status.clone());
    let footer = footer(&mut view, &status, session, env);
    let banners = session
        .services
        .notices()
        .iter()
        .map(|notice| banner(notice.message.clone(), notice.is_warning, env));
    let banners = Panel::new(BoxLayout::Vertical).add_all(banners);
    // A board must not move under a finger, so notices lie over it. A page makes room for them.
    let (over_body, footer) = match session.page() {
        None => (
            Some(Panel::new(BorderLayout).add_in(Region::North, banners)),
            footer,
        ),
        Some(_) => (None, banners.add(footer).into()),
    };
    let window = env.window.rect();
    let footer_height = footer.preferred(window.width, env.ruler()).height;
    let room = Extent::new(window.width, (window.height - footer_height).max(0.0));
    let body = Panel::new(OverlayLayout)
        .add(scroll_pane(view.content, room, env.scroll_offset, env))
        .add_all(over_body);
    let root = Panel::new(BorderLayout)
        .add(body)
        .add_in(Region::South, footer);

    let mut tree = Tree::new(session.screen_name(), root.into(), env);
    tree.hotkeys = hotkeys(session);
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
        let mut view = view(session, &env);
        let status = env.text(view.status.clone());
        let footer = footer(&mut view, &status, session, &env);
        let footer_height = footer.preferred(window.width as f32, env.ruler()).height;
        let needed = board.height + footer_height as u32;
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

/// The bar, and above it the warnings that last. Letters to type with take its place.
fn footer(
    view: &mut View<Command>,
    status: &str,
    session: &Session,
    env: &Environment,
) -> Component<Command> {
    let typing = env.typing.filter(|typing| view.content.holds(&typing.id));
    if let Some(board) = typing.and_then(|typing| typing.board) {
        return board.shown(env).into();
    }
    let strobes = player_stats::strobes(session);
    // That question says it in its own words.
    let is_closing = matches!(session.page(), Some(Page::Question(Question::Close)));
    let not_saved = session.services.store.warning().filter(|_| !is_closing);
    Panel::new(BoxLayout::Vertical)
        .add_all(not_saved.map(|warning| banner(warning, true, env)))
        .add_all(strobes.then(|| banner(Message::new("strobe-warning"), true, env)))
        .add(bar::bar(view, status, session, env))
        .into()
}

fn banner(message: Message, is_warning: bool, env: &Environment) -> Panel<Command> {
    let (colour, icon) = match is_warning {
        true => (env.theme.gold, icons::WARNING),
        false => (env.theme.good, icons::TICK),
    };
    Panel::new(BoxLayout::Horizontal)
        .style(Style::Band(colour))
        .padding(Spacing::Small)
        .gap(Spacing::Small)
        .add(Picture::icon(icon))
        .add(Label::new(env.text(message)).small().left().grow())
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
