//! Files that come in by Open or by a drop, and go out as downloads.

use super::readers;
use crate::platform::pages;
use crate::toolkit::codecs::{ZipFiles, codecs};
use std::path::{Path, PathBuf};

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    DataTransfer, File, FileSystemDirectoryEntry, FileSystemFileEntry, HtmlElement,
    HtmlInputElement, Url,
};

use super::js::Outcome;
use super::store::Store;
use super::{dropped, js, tab};
use crate::toolkit::{Chosen, Event, Message, Wanted, explain};

/// The page has an input of each kind.
const INPUTS: [(Wanted, &str); 2] = [(Wanted::File, "file"), (Wanted::Folder, "folder")];

/// One file, or the files that are right inside one folder.
struct Bundle {
    top: PathBuf,
    files: Vec<(PathBuf, File)>,
}

pub(super) fn choose(wanted: Wanted) {
    for (_, id) in INPUTS.iter().filter(|(kind, _)| *kind == wanted) {
        js::element::<HtmlElement>(id).click();
    }
}

pub(super) fn listen(store: &Store) {
    for (_, id) in INPUTS {
        let store = store.clone();
        js::listen(
            &js::element::<HtmlElement>(id),
            "change",
            move |_: JsValue| {
                let input: HtmlInputElement = js::element(id);
                let files = Array::from(&input.files().into());
                // Or the same file, chosen again after an edit, would be no change.
                input.set_value("");
                let bundle = Bundle::of(files.iter().map(JsCast::unchecked_into).collect());
                let event = |path| Event::FileChosen(Chosen::Path(path));
                spawn_local(take(Ok(bundle), event, store.clone()));
            },
        );
    }
}

pub(super) fn take_drop(transfer: &DataTransfer, store: Store) {
    // All must be asked for now, since the browser empties the transfer after this event.
    let first_item = transfer.items().get(0);
    let entry = first_item.and_then(|item| item.webkit_get_as_entry().ok().flatten());
    let files = Array::from(&transfer.files().into());
    spawn_local(async move {
        let bundle = match entry.filter(|entry| entry.is_directory()) {
            Some(folder) => Bundle::of_folder(folder.unchecked_into()).await.map(Some),
            None => Ok(Bundle::of(
                files.iter().map(JsCast::unchecked_into).collect(),
            )),
        };
        take(bundle, Event::FileDropped, store).await;
    });
}

pub(super) fn save(name: String, bytes: &[u8]) {
    let chosen = match download(&name, bytes) {
        Ok(()) => Chosen::Path(name.into()),
        Err(error) => failure(&error),
    };
    spawn_local(async { tab::send(Event::FileSaved(chosen)) });
}

pub(super) fn save_zip(name: String, files: ZipFiles) {
    spawn_local(async move {
        // If that fails, so does the next step, which gives the cause.
        readers::load().await.ok();
        match (codecs().zip)(&files) {
            Ok(zip) => save(name, &zip),
            Err(error) => tab::send(Event::FileSaved(Chosen::Failed(explain(&error)))),
        }
    });
}

fn download(name: &str, bytes: &[u8]) -> Outcome {
    let blob = js::blob(bytes, pages::media_type(name))?;
    let link: HtmlElement = js::element("download");
    if let Some(earlier) = link.get_attribute("href") {
        Url::revoke_object_url(&earlier)?;
    }
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

async fn take(bundle: Outcome<Option<Bundle>>, event: fn(PathBuf) -> Event, store: Store) {
    let taken = match bundle {
        Ok(None) => return,
        Ok(Some(Bundle { top, files })) => dropped::take(&top, files).await.map(|()| top),
        Err(error) => Err(error),
    };
    let top = match taken {
        Ok(top) => top,
        Err(error) => return tab::send(Event::FileChosen(failure(&error))),
    };
    tab::send(event(top.clone()));
    let is_a_copy = top
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("zip"));
    if !is_a_copy
        && let Ok(database) = store.database().await
        && let Err(error) = dropped::keep(&top, database).await
    {
        tab::send(Event::FileSaved(Chosen::Failed(explain(
            &js::storage_error(&error),
        ))));
    }
}

fn failure(error: &JsValue) -> Chosen {
    Chosen::Failed(Message::new("cause-other").with("words", js::cause(error)))
}

impl Bundle {
    /// `None` if there are no files.
    fn of(mut files: Vec<File>) -> Option<Self> {
        let root = Path::new("/");
        // The files of a folder that was opened know their way from it.
        let way = |file: &File| {
            js::get(file, "webkitRelativePath")
                .as_string()
                .unwrap_or_default()
        };
        let first = files.first()?.clone();
        if let Some((folder, _)) = way(&first).split_once('/') {
            files.retain(|file| way(file).matches('/').count() == 1);
            return Some(Self::in_folder(root.join(folder), files));
        }
        if files.len() > 1 && files.iter().any(|file| file.type_().starts_with("image/")) {
            return Some(Self::in_folder(dropped::new_folder(), files));
        }
        let top = root.join(first.name());
        let files = vec![(top.clone(), first)];
        Some(Self { top, files })
    }

    async fn of_folder(folder: FileSystemDirectoryEntry) -> Outcome<Self> {
        let reader = folder.create_reader();
        let mut files = Vec::new();
        // The entries come some at a time.
        loop {
            let entries = js::answer_of(|succeed, fail| {
                reader
                    .read_entries_with_callback_and_callback(succeed, fail)
                    .ok();
            });
            let entries: Array = entries.await?.unchecked_into();
            if entries.length() == 0 {
                return Ok(Self::in_folder(Path::new("/").join(folder.name()), files));
            }
            let entries = entries
                .iter()
                .map(JsCast::unchecked_into::<FileSystemFileEntry>);
            for entry in entries.filter(|entry| entry.is_file()) {
                let file = js::answer_of(|succeed, fail| {
                    entry.file_with_callback_and_callback(succeed, fail)
                });
                files.push(file.await?.unchecked_into());
            }
        }
    }

    fn in_folder(top: PathBuf, files: Vec<File>) -> Self {
        let with_path = |file: File| (top.join(file.name()), file);
        let files = files.into_iter().map(with_path).collect();
        Self { top, files }
    }
}
