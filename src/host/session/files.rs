//! Files that are dropped on the window or chosen on the Options page, and the list of recent ones.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Session;
use crate::host::{GameEntry, Interest, Options, Page, Problem, file_option, journal};
use crate::storage::Errand;
use crate::toolkit::Message;
use crate::toolkit::window::Chosen;

const MOST_RECENT: usize = 4;
/// Files that are dropped together arrive one by one, well within this time.
const BETWEEN_PARTS: Duration = Duration::from_millis(100);

impl Session {
    /// Watches a dropped journal, and gives any other file to the game whose file it is.
    pub(crate) fn open_file(&mut self, path: &Path) {
        if self.sign_off_end().is_some() {
            return;
        }
        if let Err(problem) = check_ordinary(path) {
            return self.fail(problem);
        }
        if journal::is_journal(path) {
            return match journal::read_journal(path) {
                Ok(text) => self.watch_journal(&text),
                Err(problem) => self.fail(problem),
            };
        }
        if self.games_with(Interest::Part, path).is_empty() {
            return self.open_paths(vec![path.to_owned()]);
        }
        self.dropped_parts.push(path.to_owned());
        self.parts_due = Some(self.wall + BETWEEN_PARTS);
    }

    /// Says whether the last of some dropped parts has come.
    pub(super) fn open_parts_if_due(&mut self) -> bool {
        let is_due = self.parts_due.take_if(|due| *due <= self.wall).is_some();
        if is_due && self.sign_off_end().is_none() {
            let parts = std::mem::take(&mut self.dropped_parts);
            self.open_paths(parts);
        }
        is_due
    }

    fn open_paths(&mut self, paths: Vec<PathBuf>) {
        let mut first_problem = None;
        for game in self.takers_of(&paths[0]) {
            let mut warnings = Vec::new();
            match with_file(self.options_now(game), paths.clone(), &mut warnings) {
                Ok(options) => {
                    self.remember(&options);
                    self.open_as_read(options);
                    return self.warn_of_all(warnings);
                }
                Err(problem) => first_problem = first_problem.or(Some(problem)),
            }
        }
        if let Some(problem) = first_problem {
            self.fail(problem);
        }
    }

    /// Makes a file the choice on the Options page.
    pub(crate) fn choose_file(&mut self, chosen: Chosen) {
        let Some(Page::Options(draft)) = self.page() else {
            return;
        };
        let path = match chosen {
            Chosen::Path(path) => path,
            Chosen::Nothing => return,
            Chosen::NoDialog => return self.warn(Message::new("file-no-dialog")),
        };
        let mut warnings = Vec::new();
        match with_file(draft.clone(), vec![path], &mut warnings) {
            Ok(options) => self.show(Page::Options(options)),
            Err(problem) => self.fail(problem),
        }
        self.warn_of_all(warnings);
    }

    /// The file may have been edited. If it can no longer be played, the game says why and goes on.
    pub(super) fn with_fresh_file(&mut self, options: Options) -> Options {
        let problem = match options.read_afresh(&mut Vec::new()) {
            Ok(fresh) => return fresh,
            Err(problem) => problem.summary,
        };
        if options.is_unread() {
            self.warn(problem);
            let (spec, _) = file_option(options.game).expect("it names a file");
            return options.with(spec.key, spec.default);
        }
        // A pipe can be read only once, and a file that has gone has nothing new.
        if options
            .paths()
            .iter()
            .all(|path| path.is_file() || path.is_dir())
        {
            self.warn(Message::new("file-as-before").with("problem", problem));
        }
        options
    }

    /// The latest first.
    pub(crate) fn recent_files(&self, game: &'static GameEntry) -> Vec<PathBuf> {
        let list = file_option(game).map(|(_, file)| file.recent_list);
        let lines = self
            .remembered
            .iter()
            .filter(|[name, ..]| Some(name.as_str()) == list);
        lines.map(|[_, _, path]| path.into()).collect()
    }

    /// The list is kept with the menu's options.
    pub(super) fn note_recent_file(&mut self, options: &Options) {
        let (Some((_, file)), [path]) = (file_option(options.game), &options.path_texts()[..])
        else {
            return;
        };
        let mut paths = self.recent_files(options.game);
        if paths
            .first()
            .is_some_and(|latest| *latest == Path::new(&path))
        {
            return;
        }
        paths.retain(|known| *known != Path::new(&path));
        paths.insert(0, path.into());
        paths.truncate(MOST_RECENT);

        let game = file.recent_list;
        let mut pairs = Vec::new();
        self.remembered.retain(|[name, ..]| name != game);
        for (number, path) in (1..).zip(paths) {
            let (key, value) = (format!("{number}"), path.display().to_string());
            self.remembered
                .push([game.to_owned(), key.clone(), value.clone()]);
            pairs.push((key, value));
        }
        self.errands.push(Errand::SaveOptions { game, pairs });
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
            file_option(game).is_some_and(|(_, file)| (file.interest)(path) == interest)
        };
        self.games.iter().filter(has_it).collect()
    }

    /// A file keeps the teams and the size that were set up for its game.
    fn options_now(&self, game: &'static GameEntry) -> Options {
        let on_page = match self.page() {
            Some(Page::Options(draft)) => Some(draft),
            _ => None,
        };
        let on_board = self.playing.as_ref().map(|playing| playing.options());
        let mut known = on_page
            .into_iter()
            .chain(on_board)
            .chain(&self.menu_options);
        let same_game = known.find(|options| options.game.name == game.name);
        same_game
            .cloned()
            .unwrap_or_else(|| Options::defaults(game, self.usual_speed))
    }

    pub(super) fn warn_of_all(&mut self, warnings: Vec<Problem>) {
        for warning in warnings {
            self.warn(warning.summary);
        }
    }
}

/// Reading a pipe or a device could hang the window.
fn check_ordinary(path: &Path) -> Result<(), Problem> {
    match path.metadata() {
        Ok(found) if !found.is_file() && !found.is_dir() => {
            Err(Problem::error(Message::new("file-not-ordinary")))
        }
        _ => Ok(()),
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
