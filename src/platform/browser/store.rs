//! Answers the requests to the store, on a mirror of the database.
//!
//! Each round is one transaction: it catches up with the other tabs, does what is waiting, and
//! writes what has changed. So two tabs keep each other's records, as two windows do.

use super::readers;
use crate::storage::Query;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::database::{Database, Transaction};
use super::js::Outcome;
use super::leftovers::Leftovers;
use super::tabs::Tabs;
use super::{dropped, js, system, tab};
use crate::games::GAMES;
use crate::host::score_rules;
use crate::storage;
use crate::storage::{Change, DataFolder, MemoryFiles, StoreReply, StoreRequest};
use crate::toolkit::Worker;

/// Changes that come within this time of the first, as typed letters do, are saved together.
const SAVE_DELAY: Duration = Duration::from_millis(500);

type Job = Box<dyn FnOnce(&mut DataFolder) -> Option<StoreReply>>;

#[derive(Clone)]
pub(super) struct Store(Rc<Shared>);

struct Shared {
    /// `None` after a failure. Safari closes the connection of a page in the background.
    database: RefCell<Option<Database>>,
    mirror: MemoryFiles,
    /// The stamp up to which the mirror has all of the database.
    seen: Cell<u64>,
    data: RefCell<DataFolder>,
    tabs: Tabs,
    leftovers: RefCell<Leftovers>,
    jobs: RefCell<Vec<Job>>,
    replies: RefCell<VecDeque<StoreReply>>,
    is_working: Cell<bool>,
    /// One of the jobs needs the second program.
    needs_zip: Cell<bool>,
    has_asked_to_persist: Cell<bool>,
}

impl Store {
    pub(super) async fn open() -> Self {
        let (mirror, tabs) = (MemoryFiles::default(), Tabs::join());
        let data = DataFolder::in_memory(mirror.clone(), score_rules(GAMES), system::now);
        let store = Self(Rc::new(Shared {
            database: RefCell::default(),
            mirror,
            seen: Cell::new(0),
            data: RefCell::new(data),
            leftovers: RefCell::new(Leftovers::new(tabs.own_name())),
            tabs,
            jobs: RefCell::default(),
            replies: RefCell::default(),
            is_working: Cell::new(false),
            needs_zip: Cell::new(false),
            has_asked_to_persist: Cell::new(false),
        }));
        if let Ok(database) = store.database().await {
            dropped::recall(&database).await.ok();
        }
        store
    }

    /// It is opened again if need be.
    pub(super) async fn database(&self) -> Outcome<Database> {
        let open_one = self.0.database.borrow().clone();
        let database = match open_one {
            Some(database) => database,
            None => Database::open().await?,
        };
        self.0.database.replace(Some(database.clone()));
        Ok(database)
    }

    /// For a new window. The replies to the old one are dropped.
    pub(super) async fn before_a_window<T: 'static>(
        &self,
        act: impl FnOnce(&mut DataFolder) -> T + 'static,
    ) -> T {
        let store = self.clone();
        self.in_turn(move |data| {
            store.0.replies.borrow_mut().clear();
            act(data)
        })
        .await
    }

    /// After all requests so far.
    pub(super) async fn in_turn<T: 'static>(
        &self,
        act: impl FnOnce(&mut DataFolder) -> T + 'static,
    ) -> T {
        let mut resolve: Option<Function> = None;
        let done = js::answer_of(|succeed, _| resolve = Some(succeed.clone()));
        let outcome = Rc::new(Cell::new(None));
        let slot = Rc::clone(&outcome);
        self.0.jobs.borrow_mut().push(Box::new(move |data| {
            slot.set(Some(act(data)));
            resolve?.call0(&JsValue::NULL).ok();
            None
        }));
        self.start_work();
        done.await.ok();
        outcome.take().expect("the job has been done")
    }

    /// The page may be gone before its next transaction. Says whether all that is unsaved is safe.
    pub(super) fn put_aside(&self) -> bool {
        let has_jobs = !self.0.jobs.borrow().is_empty();
        self.do_jobs();
        if has_jobs {
            // If the page stays, they are saved as usual.
            self.clone().send(StoreRequest::Save);
        }
        let text = storage::unsaved::text(&self.0.data.borrow(), &self.0.mirror);
        text.is_none_or(|text| self.0.leftovers.borrow_mut().put(&text))
    }

    fn start_work(&self) {
        if !self.0.is_working.replace(true) {
            spawn_local(self.clone().work());
        }
    }

    async fn work(self) {
        while !self.0.jobs.borrow().is_empty() {
            self.do_round().await;
        }
        self.0.is_working.set(false);
    }

    async fn do_round(&self) {
        let Shared {
            mirror,
            tabs,
            data,
            leftovers,
            ..
        } = &*self.0;
        if self.0.needs_zip.take() {
            // If that fails, the job says so.
            readers::load().await.ok();
        }
        let open_tabs = tabs.open_ones().await;
        let mut transaction = self.catch_up().await;
        if transaction.is_err() {
            self.0.database.take();
            transaction = self.catch_up().await;
        }
        if transaction.is_ok() {
            leftovers
                .borrow_mut()
                .take_in(&open_tabs, &data.borrow(), mirror);
        }
        tabs.read_claims(&mut mirror.clone(), &open_tabs);
        // Otherwise a copy has been asked for meanwhile, and the jobs wait for the next round.
        if !self.0.needs_zip.get() {
            self.do_jobs();
        }
        let mut attempt = data.borrow().save();
        tabs.write_claims(&mut mirror.clone());
        // Reading need not wait for the writing.
        self.wake_for_replies();

        if let Err(error) = self.commit(transaction).await {
            self.0.database.take();
            mirror.state().roll_back();
            data.borrow()
                .take_back(&mut attempt, js::storage_error(&error));
        }
        if !data.borrow().has_unsaved() {
            leftovers.borrow_mut().clear();
        }
        self.0.replies.borrow_mut().push_back(attempt.reply());
        self.wake_for_replies();
    }

    async fn catch_up(&self) -> Outcome<Transaction> {
        let Shared { mirror, seen, .. } = &*self.0;
        let database = self.database().await?;
        // Stamps that never reached the database must not hide other tabs' changes.
        mirror.state().last_stamp = seen.get();
        let transaction = database.catch_up(mirror, seen.get()).await?;
        seen.set(mirror.state().last_stamp);
        Ok(transaction)
    }

    fn do_jobs(&self) {
        for job in self.0.jobs.take() {
            let reply = job(&mut self.0.data.borrow_mut());
            self.0.replies.borrow_mut().extend(reply);
        }
    }

    fn wake_for_replies(&self) {
        if !self.0.replies.borrow().is_empty() {
            tab::wake_for_store();
        }
    }

    async fn commit(&self, transaction: Outcome<Transaction>) -> Outcome {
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

impl Worker<StoreRequest, StoreReply> for Store {
    fn send(&mut self, request: StoreRequest) {
        // Firefox asks the user, so this waits until there is something worth keeping.
        let is_worth_keeping = matches!(
            request,
            StoreRequest::Change(
                _,
                Change::AddToHistory { .. }
                    | Change::BringIn(..)
                    | Change::AddPlayer { .. }
                    | Change::Shared(_)
            )
        );
        if is_worth_keeping && !self.0.has_asked_to_persist.replace(true) {
            system::learn_if_store_lasts("persist");
        }
        if matches!(request, StoreRequest::Read(Query::Copy)) {
            self.0.needs_zip.set(true);
        }
        let can_wait = request.can_wait();
        let is_first = self.0.jobs.borrow().is_empty();
        self.0
            .jobs
            .borrow_mut()
            .push(Box::new(move |data| storage::answer(data, request)));
        let store = self.clone();
        match can_wait {
            true if is_first => js::after(SAVE_DELAY, move || store.start_work()),
            true => {}
            false => store.start_work(),
        }
    }

    fn take_answer(&mut self) -> Option<StoreReply> {
        self.0.replies.borrow_mut().pop_front()
    }
}
