//! Runs errands on a mirror of the database.
//!
//! Each round is one transaction: it catches up with the other tabs, does what is waiting, and
//! writes what has changed. So two tabs keep each other's records, as two windows do.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::database::{Database, Transaction};
use super::js::{self, Outcome};
use super::tabs::Tabs;
use super::{dropped, system, tab};
use crate::games::GAMES;
use crate::host::score_rules;
use crate::storage::{Cabinet, Errand, MemoryFiles, News};
use crate::toolkit::{Event, Worker};

type Chore = Box<dyn FnOnce(&mut Cabinet) -> Option<News>>;

#[derive(Clone)]
pub(super) struct Store(Rc<Shared>);

struct Shared {
    /// Where the browser refuses one, the mirror is all that there is.
    database: Outcome<Database>,
    mirror: MemoryFiles,
    /// The stamp up to which the mirror has all of the database.
    seen: Cell<u64>,
    cabinet: RefCell<Cabinet>,
    tabs: Tabs,
    chores: RefCell<Vec<Chore>>,
    news: RefCell<VecDeque<News>>,
    is_working: Cell<bool>,
    has_asked_to_persist: Cell<bool>,
}

impl Store {
    pub(super) async fn open() -> Self {
        let tabs = Tabs::join();
        let database = Database::open().await;
        if let Ok(database) = &database {
            dropped::recall(database).await.ok();
        }
        let mirror = MemoryFiles::default();
        let cabinet = Cabinet::in_memory(mirror.clone(), score_rules(GAMES), system::now);
        Self(Rc::new(Shared {
            database,
            mirror,
            seen: Cell::new(0),
            cabinet: RefCell::new(cabinet),
            tabs,
            chores: RefCell::default(),
            news: RefCell::default(),
            is_working: Cell::new(false),
            has_asked_to_persist: Cell::new(false),
        }))
    }

    pub(super) fn database(&self) -> Outcome<Database> {
        self.0.database.clone()
    }

    /// After all errands so far, whose news is then for nobody.
    pub(super) async fn with_cabinet<T: 'static>(
        &self,
        act: impl FnOnce(&mut Cabinet) -> T + 'static,
    ) -> T {
        let mut tell: Option<Function> = None;
        let told = js::answer_of(|succeed, _| tell = Some(succeed.clone()));
        let outcome = Rc::new(Cell::new(None));
        let (slot, store) = (Rc::clone(&outcome), self.clone());
        self.add(Box::new(move |cabinet| {
            store.0.news.borrow_mut().clear();
            slot.set(Some(act(cabinet)));
            tell?.call0(&JsValue::NULL).ok();
            None
        }));
        told.await.ok();
        outcome.take().expect("the chore has been done")
    }

    pub(super) fn report_failure(&self, error: &JsValue) {
        let cause = js::cause(error);
        self.0
            .news
            .borrow_mut()
            .push_back(News::CannotSave { cause });
        tab::send(Event::Wake);
    }

    fn add(&self, chore: Chore) {
        self.0.chores.borrow_mut().push(chore);
        if !self.0.is_working.replace(true) {
            spawn_local(self.clone().work());
        }
    }

    async fn work(self) {
        while !self.0.chores.borrow().is_empty() {
            let open_tabs = self.0.tabs.open_ones().await;
            let transaction = self.catch_up().await;
            self.do_chores(&open_tabs);
            if let Err(error) = self.save(transaction).await {
                self.report_failure(&error);
            }
        }
        self.0.is_working.set(false);
    }

    async fn catch_up(&self) -> Outcome<Transaction> {
        let Shared { mirror, seen, .. } = &*self.0;
        let database = self.database()?;
        // Stamps that never reached the database must not hide other tabs' changes.
        mirror.state().last_stamp = seen.get();
        let transaction = database.catch_up(mirror, seen.get()).await?;
        seen.set(mirror.state().last_stamp);
        Ok(transaction)
    }

    fn do_chores(&self, open_tabs: &[PathBuf]) {
        let mut mirror = self.0.mirror.clone();
        self.0.tabs.read_claims(&mut mirror, open_tabs);
        for chore in self.0.chores.take() {
            let news = chore(&mut self.0.cabinet.borrow_mut());
            self.0.news.borrow_mut().extend(news);
        }
        self.0.tabs.write_claims(&mut mirror);
        if !self.0.news.borrow().is_empty() {
            tab::send(Event::Wake);
        }
    }

    /// What fails stays marked as changed, and is tried again in the next round.
    async fn save(&self, transaction: Outcome<Transaction>) -> Outcome {
        let mirror = &self.0.mirror;
        if mirror.state().changed.is_empty() {
            return Ok(());
        }
        let transaction = transaction?;
        transaction.write(mirror)?;
        transaction.finish().await?;
        mirror.state().changed.clear();
        self.0.seen.set(mirror.state().last_stamp);
        Ok(())
    }
}

impl Worker<Errand, News> for Store {
    fn send(&mut self, errand: Errand) {
        // Firefox asks the user, so this waits until there is a game worth keeping.
        let is_worth_keeping = matches!(
            errand,
            Errand::AddToHistory { .. } | Errand::BringIn(_) | Errand::SavePlayer { .. }
        );
        if is_worth_keeping && !self.0.has_asked_to_persist.replace(true) {
            ask_to_persist();
        }
        self.add(Box::new(move |cabinet| cabinet.run(errand)));
    }

    fn take_answer(&mut self) -> Option<News> {
        self.0.news.borrow_mut().pop_front()
    }
}

/// Or the browser may throw the database away when it is short of room.
fn ask_to_persist() {
    let storage = js::window().navigator().storage();
    if storage.is_object()
        && let Ok(answer) = storage.persist()
    {
        spawn_local(async { _ = JsFuture::from(answer).await });
    }
}
