//! Files that are dropped on the window or chosen in a dialog.

use crate::host::report::{self, Form};
use crate::host::tables::file_name;
use crate::storage::conditions::PlayersGames;
use crate::toolkit::window::Request;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Session;
use crate::host::{
    GameEntry, Interest, Options, Page, Problem, file_option, journal, printable_text, read_copy,
};
use crate::storage::Errand;
use crate::toolkit::window::Chosen;
use crate::toolkit::{FileType, Message};

/// Files that are dropped together arrive one by one, well within this time.
const BETWEEN_PARTS: Duration = Duration::from_millis(100);

/// Files that are being dropped together.
#[derive(Default)]
pub(super) struct Drops {
    parts: Vec<PathBuf>,
    /// When no more will come.
    pub due: Option<Duration>,
}

impl Session {
    /// Watches a dropped journal, and gives any other file to the game whose file it is.
    pub(crate) fn open_file(&mut self, path: &Path) {
        let library = &self.library.clone();
        if self.pages.sign_off_end().is_some() || self.settings().is_locked {
            return;
        }
        if library.files.file_type(path) == FileType::Special {
            return self.fail(Problem::error(Message::new("file-not-ordinary")));
        }
        if path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("zip"))
        {
            return self.bring_in(path);
        }
        if journal::is_journal(library.files, path) {
            let text = journal::read_journal(library.files, path);
            return self.watch(text.and_then(|text| journal::restore(&text, library)));
        }
        if self.games_with(Interest::Part, path).is_empty() {
            return self.open_paths(vec![path.to_owned()]);
        }
        self.drops.parts.push(path.to_owned());
        self.drops.due = Some(self.world.now + BETWEEN_PARTS);
    }

    /// Says whether the last of some dropped parts has come.
    pub(super) fn open_drops_if_due(&mut self) -> bool {
        let is_due = self
            .drops
            .due
            .take_if(|due| *due <= self.world.now)
            .is_some();
        if is_due && self.pages.sign_off_end().is_none() {
            let parts = std::mem::take(&mut self.drops.parts);
            self.open_paths(parts);
        }
        is_due
    }

    fn open_paths(&mut self, paths: Vec<PathBuf>) {
        if self
            .at_workshop(|workshop, desk| workshop.take_files(paths.clone(), desk))
            .is_some()
        {
            return;
        }
        let mut first_problem = None;
        for game in self.takers_of(&paths[0]) {
            let mut warnings = Vec::new();
            match with_file(self.options_now(game), paths.clone(), &mut warnings) {
                Ok(options) => {
                    self.open_as_read(options);
                    return self.world.warn_of_all(warnings);
                }
                Err(problem) => first_problem = first_problem.or(Some(problem)),
            }
        }
        if let Some(problem) = first_problem {
            self.fail(problem);
        }
    }

    /// The file is for the page that asked for it.
    pub(crate) fn choose_file(&mut self, chosen: Chosen) {
        let path = match chosen {
            Chosen::Path(path) => path,
            Chosen::Nothing | Chosen::NoPage => return,
            Chosen::NoDialog => return self.world.warn(Message::new("file-no-dialog")),
            Chosen::Failed(cause) => {
                let cause = printable_text(&cause);
                return self.fail(Problem::error(
                    Message::new("cannot-read").with("cause", cause),
                ));
            }
        };
        match self.page() {
            Some(Page::Options(draft)) => self.choose_for_options(draft.clone(), path),
            Some(Page::Players) => self.bring_in(&path),
            Some(Page::Workshop(_)) => self.open_paths(vec![path]),
            _ => {}
        }
    }

    pub(crate) fn hear_of_saving(&mut self, chosen: Chosen) {
        match chosen {
            Chosen::Path(path) => {
                let file = printable_text(&path.to_string_lossy());
                self.world
                    .inform(Message::new("file-saved").with("file", file));
            }
            Chosen::Nothing => {}
            Chosen::NoPage => self.world.warn(Message::new("file-no-page")),
            Chosen::NoDialog => self.world.warn(Message::new("file-no-save-dialog")),
            Chosen::Failed(cause) => {
                let cause = printable_text(&cause);
                self.world
                    .warn(Message::new("file-not-saved").with("cause", cause));
            }
        }
    }

    fn bring_in(&mut self, path: &Path) {
        match read_copy(self.library.files, path) {
            Ok(zip) => self.world.store.send(Errand::BringIn(zip)),
            Err(fault) => self.fail(Problem::error(fault)),
        }
    }

    fn choose_for_options(&mut self, draft: Options, path: PathBuf) {
        let mut warnings = Vec::new();
        match with_file(draft, vec![path], &mut warnings) {
            Ok(options) => self.show(Page::Options(options)),
            Err(problem) => self.fail(problem),
        }
        self.world.warn_of_all(warnings);
    }

    /// The file may have been edited. If it can no longer be played, the game says why and goes on.
    pub(super) fn with_fresh_file(&mut self, options: Options) -> Options {
        let problem = match options.read_afresh(&mut Vec::new()) {
            Ok(fresh) => return fresh,
            Err(problem) => problem.summary,
        };
        if options.is_unread() {
            self.world.warn(problem);
            let (spec, _) = file_option(options.game).expect("it names a file");
            return options.with(spec.key, spec.default);
        }
        // A pipe can be read only once, and a file that has gone has nothing new.
        let is_ordinary = |path: &PathBuf| {
            matches!(
                options.library.files.file_type(path),
                FileType::File | FileType::Folder
            )
        };
        if options.paths().iter().all(is_ordinary) {
            self.world
                .warn(Message::new("file-as-before").with("problem", problem));
        }
        options
    }

    /// The likeliest first.
    fn takers_of(&self, path: &Path) -> Vec<&'static GameEntry> {
        let mut takers = self.games_with(Interest::Certain, path);
        takers.extend(self.games_with(Interest::Part, path));
        match takers.is_empty() {
            true => self.games_with(Interest::Possible, path),
            false => takers,
        }
    }

    fn games_with(&self, interest: Interest, path: &Path) -> Vec<&'static GameEntry> {
        let has_it = |game: &&'static GameEntry| {
            file_option(game)
                .is_some_and(|(_, file)| (file.interest)(self.library.files, path) == interest)
        };
        self.library.games.iter().filter(has_it).collect()
    }

    /// A file keeps the other options that were set up for its game.
    fn options_now(&self, game: &'static GameEntry) -> Options {
        let on_page = match self.page() {
            Some(Page::Options(draft)) => Some(draft),
            _ => None,
        };
        let on_board = self.playing().map(|playing| playing.options());
        let mut known = on_page.into_iter().chain(on_board);
        let same_game = known.find(|options| options.game.name == game.name);
        same_game
            .cloned()
            .unwrap_or_else(|| self.profile.usual_options(game))
    }
}

fn with_file(
    mut options: Options,
    paths: Vec<PathBuf>,
    warnings: &mut Vec<Problem>,
) -> Result<Options, Problem> {
    options.name_file(paths);
    options.read_afresh(warnings)
}

/// The history, to take away.
impl Session {
    pub(crate) fn ask_for_history(&mut self, form: Form, is_for_all: bool) {
        self.pages.wanted_form = form;
        self.world.store.send(Errand::ReadHistories { is_for_all });
    }

    pub(super) fn give_history(&mut self, histories: &[PlayersGames]) {
        let (strings, today) = (
            self.profile.preferences.language().strings(),
            self.library.archive.now().date(),
        );
        let whose = match histories {
            [only] => only.name.as_str(),
            _ => "",
        };
        let title = format!("{} {whose} {today}", strings.get(&Message::new("history")));
        self.world.requests.push(match self.pages.wanted_form {
            Form::Table => Request::SaveFile {
                name: file_name(&title, "csv"),
                bytes: report::table(histories, self.library.games).csv().into(),
            },
            Form::Page => Request::Print {
                name: file_name(&title, "html"),
                html: report::page(histories, self.library.games, today, strings),
            },
        });
    }
}
