//! What a platform's window and the application in it ask of each other.

use super::codecs::ZipFiles;
use std::path::PathBuf;
use std::time::Duration;

use super::{Description, Event, Message, Rect, Scene, Size};

/// What runs in a window. Times count from the window's opening.
pub(crate) trait Application {
    /// The size to open at, in logical pixels.
    fn preferred_size(&self) -> Size;
    fn handle(&mut self, event: Event, now: Duration);
    /// When it next needs an [`Event::Wake`].
    fn deadline(&self) -> Option<Duration>;
    fn scene(&self) -> Scene;
    fn properties(&self) -> WindowProperties;
    /// For a screen reader.
    fn description(&self) -> Vec<Description>;
    /// All that there is to say of what has just happened.
    fn take_announcement(&mut self) -> Option<String>;
    fn take_requests(&mut self) -> Vec<Request>;
    fn has_finished(&self) -> bool;
}

/// What the platform shows around the scene.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WindowProperties {
    pub title: String,
    /// The title without its status, for a screen reader, which is told of the status otherwise.
    pub name: String,
    /// The tag of the language in the window, for a screen reader to choose its voice.
    pub language: &'static str,
    /// In logical pixels.
    pub minimum_size: Size,
    /// Where the caret is, if there is a text field. Accents and input methods must then work.
    pub caret: Option<Rect>,
}

/// A change to something that the platform owns, and of which we therefore keep no copy.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    ToggleFullScreen,
    /// It is answered with an [`Event::FileChosen`].
    ChooseFile(Wanted),
    /// The user says where. It is answered with an [`Event::FileSaved`].
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// The same, for files that are first zipped into one.
    SaveZip {
        name: String,
        files: ZipFiles,
    },
    /// The same, for the one-file web page. It opens as if `address` followed its `#`.
    SavePage {
        name: String,
        address: String,
        /// HTML, for where the page cannot run.
        preview: String,
    },
    /// A whole page of HTML. Where it has to be a file first, it has this name.
    Print {
        name: String,
        html: String,
    },
    /// It is answered with an [`Event::Copied`].
    Copy(String),
    /// Offers a text to the device's own share sheet, if it has one.
    Share(String),
    /// It is answered with an [`Event::Pasted`].
    Paste,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wanted {
    File,
    Folder,
}

#[derive(Clone, Debug)]
#[allow(dead_code, reason = "each platform sends its own part")]
pub(crate) enum Chosen {
    Path(PathBuf),
    Nothing,
    /// The system has none.
    NoDialog,
    /// The one-file web page is not where it should be.
    NoPage,
    /// The file could not be read or written, for this reason.
    Failed(Message),
}
