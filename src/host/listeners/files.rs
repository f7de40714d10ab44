//! Files that are dropped on the window or chosen in a dialog.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::command::Command;
use super::file_types::{DroppedFile, kind_of};
use super::{deck_reads, starting};
use crate::decks::import_decks;
use crate::host::application::launch::NewRun;
use crate::host::pages::cards::{CardsPage, Preview};
use crate::host::playthrough::journal;
use crate::host::report::Form;
use crate::host::{
    CardsAction, FileKind, FileSource, GameEntry, Options, Page, Session, read_copy, report,
};
use crate::storage::conditions::PlayersGames;
use crate::storage::tables::file_name;
use crate::storage::{Change, Query};
use crate::toolkit::{Chosen, Message, Problem, Request, printable_text};

/// Files that are dropped together arrive one by one, well within this time.
const BETWEEN_PARTS: Duration = Duration::from_millis(100);

pub(crate) fn open_file(session: &mut Session, path: &Path) {
    if session.pages.sign_off_end().is_some() || session.settings().is_locked {
        return;
    }
    let library = &session.library.clone();
    match kind_of(library.files, path) {
        DroppedFile::Special => session.fail(Message::new("file-not-ordinary")),
        DroppedFile::Copy => bring_in(session, path),
        DroppedFile::Journal => {
            session.pages.row_to_watch = None;
            let text = journal::read_journal(library.files, path);
            starting::watch(
                session,
                text.and_then(|text| journal::restore(&text, library)),
            );
        }
        DroppedFile::Photo => {
            session.drops.parts.push(path.to_owned());
            session.drops.due = Some(session.services.now + BETWEEN_PARTS);
        }
        DroppedFile::ForAGame(kinds) => open_paths(session, vec![path.to_owned()], kinds),
    }
}

/// Says whether the last of some dropped parts has come.
pub(crate) fn open_drops_if_due(session: &mut Session) -> bool {
    let is_due = session
        .drops
        .due
        .take_if(|due| *due <= session.services.now)
        .is_some();
    if is_due && session.pages.sign_off_end().is_none() {
        let parts = std::mem::take(&mut session.drops.parts);
        open_paths(session, parts, &[FileKind::Deck]);
    }
    is_due
}

/// The first game that can read them plays them.
fn open_paths(session: &mut Session, paths: Vec<PathBuf>, kinds: &[FileKind]) {
    if matches!(session.page(), Some(Page::Cards(_))) {
        return Command::Cards(CardsAction::OpenFiles(paths)).perform(session);
    }
    let games = session.library.games;
    let mut first_problem = None;
    for game in kinds
        .iter()
        .filter_map(|&kind| games.iter().find(|game| game.takes(kind)))
    {
        let mut warnings = Vec::new();
        match with_file(options_now(session, game), paths.clone(), &mut warnings) {
            Ok(options) => {
                // A file for the game on the board goes on with its run.
                let is_on_board = session
                    .playing()
                    .is_some_and(|playing| playing.options().game.name == game.name);
                let seed = session
                    .board
                    .menu_seed
                    .take()
                    .or(session.board.seed_in_run().filter(|_| is_on_board));
                let run = NewRun { options, seed };
                let command = match Preview::of_doubtful_list(&run) {
                    Some(preview) => {
                        Command::Cards(CardsAction::Open(CardsPage::Preview(Box::new(preview))))
                    }
                    None => Command::Open(run),
                };
                deck_reads::run(session, command);
                return session.services.warn_of_all(warnings);
            }
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    if let Some(problem) = first_problem {
        session.fail(problem.summary);
    }
}

/// The file is for the page that asked for it.
pub(crate) fn choose_file(session: &mut Session, chosen: Chosen) {
    let path = match chosen {
        Chosen::Path(path) => path,
        Chosen::Nothing | Chosen::NoPage => return,
        Chosen::NoDialog => return session.services.warn(Message::new("file-no-dialog")),
        Chosen::Failed(cause) => {
            return session.fail(Message::new("cannot-read").with("cause", cause));
        }
    };
    match session.page() {
        Some(Page::Options(draft)) => choose_for_options(session, draft.clone(), path),
        Some(Page::Players) => bring_in(session, &path),
        Some(Page::Cards(_))
            if matches!(kind_of(session.library.files, &path), DroppedFile::Copy) =>
        {
            bring_in(session, &path)
        }
        Some(Page::Cards(_)) => open_paths(session, vec![path], &[]),
        _ => {}
    }
}

pub(crate) fn report_saving(session: &mut Session, chosen: Chosen) {
    let was_a_copy = std::mem::take(&mut session.pages.is_saving_a_copy);
    match chosen {
        Chosen::Path(path) => {
            if was_a_copy && session.device().may_lose_store {
                session.services.store.change(Change::NoteCopy);
                deck_reads::read_decks_if_shown(session);
            }
            let file = printable_text(&path.to_string_lossy());
            session
                .services
                .inform(Message::new("file-saved").with("file", file));
        }
        Chosen::Nothing => {}
        Chosen::NoPage => session.services.warn(Message::new("file-no-page")),
        Chosen::NoDialog => session.services.warn(Message::new("file-no-save-dialog")),
        Chosen::Failed(cause) => {
            session
                .services
                .warn(Message::new("file-not-saved").with("cause", cause));
        }
    }
}

fn bring_in(session: &mut Session, path: &Path) {
    match read_copy(session.library.files, path) {
        Ok(zip) => session
            .services
            .store
            .change(Change::BringIn(zip, import_decks)),
        Err(fault) => session.fail(fault),
    }
}

fn choose_for_options(session: &mut Session, draft: Options, path: PathBuf) {
    let mut warnings = Vec::new();
    match with_file(draft, vec![path], &mut warnings) {
        Ok(options) => session.show(Page::Options(options)),
        Err(problem) => session.fail(problem.summary),
    }
    session.services.warn_of_all(warnings);
}

/// A file keeps the other options that were set up for its game.
fn options_now(session: &Session, game: &'static GameEntry) -> Options {
    let on_page = match session.page() {
        Some(Page::Options(draft)) => Some(draft),
        _ => None,
    };
    let on_board = session.playing().map(|playing| playing.options());
    let mut known = on_page.into_iter().chain(on_board);
    let same_game = known.find(|options| options.game.name == game.name);
    same_game
        .cloned()
        .unwrap_or_else(|| session.profile.usual_options(game))
}

fn with_file(
    mut options: Options,
    paths: Vec<PathBuf>,
    warnings: &mut Vec<Problem>,
) -> Result<Options, Problem> {
    options.name_file(FileSource::Paths(paths));
    options.read_afresh(warnings)
}

pub(crate) fn ask_for_history(
    session: &mut Session,
    form: Form,
    is_for_all: bool,
    game: Option<&'static str>,
) {
    session.pages.wanted_form = form;
    session.pages.wanted_game = game;
    session.services.store.ask(Query::Histories { is_for_all });
}

pub(crate) fn give_history(session: &mut Session, mut histories: Vec<PlayersGames>) {
    if let Some(game) = session.pages.wanted_game {
        for history in &mut histories {
            history.games.retain(|(row, _)| row.game == game);
        }
    }
    let histories = &histories[..];
    let (strings, today) = (
        session.profile.preferences.language().strings(),
        session.library.decks.now().date(),
    );
    let whose = match histories {
        [only] => only.name.as_str(),
        _ => "",
    };
    let title = format!("{} {whose} {today}", strings.get(&Message::new("history")));
    session
        .services
        .requests
        .push(match session.pages.wanted_form {
            Form::Table => Request::SaveFile {
                name: file_name(&title, "csv"),
                bytes: report::table(histories, session.library.games).csv().into(),
            },
            Form::Page => Request::Print {
                name: file_name(&title, "html"),
                html: report::page(histories, session.library.games, today, strings),
            },
        });
}
