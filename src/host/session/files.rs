//! Files that are dropped on the window or chosen on the Options page, and the list of recent ones.

use std::path::{Path, PathBuf};

use super::Session;
use crate::host::{GameEntry, Interest, Options, Page, Problem, file_option, journal};
use crate::storage::Errand;
use crate::toolkit::Message;
use crate::toolkit::window::Wanted;

const MOST_RECENT: usize = 4;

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
        let mut first_problem = None;
        for game in self.takers_of(path) {
            let mut warnings = Vec::new();
            match with_file(self.options_now(game), path, &mut warnings) {
                Ok(options) => {
                    self.open(options);
                    return self.warn_of_all(warnings);
                }
                Err(problem) => first_problem = first_problem.or(Some(problem)),
            }
        }
        if let Some(problem) = first_problem {
            self.fail(problem);
        }
    }

    /// Makes a file the choice on the Options page. `None` is a dialog that gave no file.
    pub(crate) fn choose_file(&mut self, path: Option<&Path>) {
        let Some(Page::Options(draft)) = self.page() else {
            return;
        };
        let Some(path) = path else {
            return self.warn(Message::new("file-not-chosen"));
        };
        let mut warnings = Vec::new();
        match check_ordinary(path).and_then(|()| with_file(draft.clone(), path, &mut warnings)) {
            Ok(options) => self.show(Page::Options(options)),
            Err(problem) => self.fail(problem),
        }
        self.warn_of_all(warnings);
    }

    pub(crate) fn ask_for(&mut self, wanted: Wanted) {
        self.wanted_file = Some(wanted);
    }

    pub(crate) fn take_wanted_file(&mut self) -> Option<Wanted> {
        self.wanted_file.take()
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
        let (Some((_, file)), Some(path)) = (file_option(options.game), options.lasting_path())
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
        let interest = |game: &'static GameEntry| {
            file_option(game).map_or(Interest::None, |(_, file)| (file.interest)(path))
        };
        let those_with = |wanted: Interest| {
            self.games
                .iter()
                .filter(move |game| interest(game) == wanted)
        };
        let certain: Vec<_> = those_with(Interest::Certain).collect();
        match certain.is_empty() {
            true => those_with(Interest::Possible).collect(),
            false => certain,
        }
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

    fn warn_of_all(&mut self, warnings: Vec<Problem>) {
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
    path: &Path,
    warnings: &mut Vec<Problem>,
) -> Result<Options, Problem> {
    if let Some((spec, _)) = file_option(options.game) {
        options.set(spec.key, path.as_os_str(), warnings)?;
    }
    options.check().map_err(Problem::error)?;
    Ok(options)
}
