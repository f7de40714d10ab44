//! Every game, with every pair of modes: from the menu to a result, and on into a second game.
//!
//! The player presses only what they could see and reach, and the program is killed now and then.

use super::finger_tests::drag;
use std::collections::BTreeMap;

use super::access_tests::set;
use super::cards_tests::{computer, run};
use super::tests::common::{Player, ms};
use super::web_tests::{BROWSER, Shared, visit_with};
use crate::host::Device;
use crate::storage;
use crate::storage::{Change, SharedChange, StoreRequest};
use crate::toolkit::{Certainty, Event, Key, Point, Pointer, Random};

type Mode = (&'static str, fn(&mut Setup));

/// A new mode joins by a line here. Where two disagree, the later counts.
const MODES: [Mode; 10] = [
    ("lock", |setup| setup.is_locked = true),
    ("scan", |setup| setup.press_by(Hand::Scan, "switch", "scan")),
    ("step", |setup| setup.press_by(Hand::Step, "switch", "step")),
    ("dwell", |setup| setup.press_by(Hand::Dwell, "dwell", "0.5")),
    ("voice", |setup| setup.settings.push(("voice", "on"))),
    ("large German", |setup| {
        setup.settings.extend([("text", "200"), ("language", "de")])
    }),
    ("upright phone", |setup| setup.phone = Some((360, 640))),
    ("turned phone", |setup| setup.phone = Some((640, 360))),
    ("named player", |setup| setup.preset = Some("Anyone")),
    ("small child", |setup| setup.preset = Some("Small Child")),
];

#[derive(Default)]
struct Setup {
    hand: Hand,
    settings: Vec<(&'static str, &'static str)>,
    phone: Option<(u32, u32)>,
    preset: Option<&'static str>,
    is_locked: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hand {
    #[default]
    Pointer,
    Scan,
    Step,
    Dwell,
}

impl Setup {
    fn press_by(&mut self, hand: Hand, key: &'static str, value: &'static str) {
        self.hand = hand;
        self.settings.push((key, value));
    }
}

/// A game, as its player knows it.
struct Route {
    game: &'static str,
    /// A helper has chosen these on the Options page.
    options: &'static [(&'static str, &'static str)],
    tile: &'static str,
    /// How the ids of the buttons that play it begin. The first that can be pressed is taken.
    moves: &'static [&'static str],
    /// It leads from a result to the next game.
    way_on: &'static str,
}

struct Journey {
    name: String,
    route: &'static Route,
    setup: Setup,
    data: Shared,
    player: Player,
    random: Random,
    /// What each card has been seen to show.
    faces: BTreeMap<String, String>,
}

impl Journey {
    fn new(name: String, route: &'static Route, setup: Setup, seed: u64) -> Self {
        let data = computer();
        let deck = SharedChange::Write("deck-1.txt".to_owned(), DECK.as_bytes().into());
        storage::answer(
            &mut data.borrow_mut(),
            StoreRequest::Change(0, Change::Shared(vec![deck])),
        );
        let mut helper = run(&["menu"], &data);
        if let Some(preset) = setup.preset {
            helper.click_each(&["Players", "Add Player", preset, "Save"]);
        }
        // A small child has only some of the games, until a helper shows the rest.
        set(&mut helper, "games", route.game);
        for (key, value) in &setup.settings {
            set(&mut helper, key, value);
        }
        if !route.options.is_empty() {
            let pairs = route
                .options
                .iter()
                .map(|&(key, value)| (key.to_owned(), value.to_owned()));
            let change = Change::SaveOptions {
                section: route.game.to_owned(),
                pairs: pairs.collect(),
            };
            storage::answer(&mut data.borrow_mut(), StoreRequest::Change(0, change));
        }
        let mut journey = Self {
            name,
            route,
            setup,
            data,
            player: helper,
            random: Random::new(seed),
            faces: BTreeMap::new(),
        };
        journey.open();
        journey
    }

    fn open(&mut self) {
        let seed = self.random.below(1000).to_string();
        self.player = match self.setup.phone {
            None => run(&["menu", "--seed", &seed], &self.data),
            Some((width, height)) => {
                let mut page = visit_with(&format!("seed={seed}"), &self.data);
                page.host.set_device(Device {
                    is_touch: true,
                    ..BROWSER
                });
                page.resize(width, height);
                page
            }
        };
    }

    fn travel(&mut self) {
        let mut has_had_a_result = false;
        for _ in 0..3000 {
            if self.random.below(25) == 0 {
                self.kill_and_come_back();
            }
            self.reach_the_board();
            let game = self.player.host.session.playing().unwrap();
            match (game.is_over, has_had_a_result) {
                (true, _) => {
                    has_had_a_result = true;
                    self.go_on();
                }
                (false, true) if game.has_moves => return,
                (false, _) => self.play(),
            }
        }
        panic!("{} never ended: {}", self.name, self.player.title());
    }

    fn reach_the_board(&mut self) {
        for _ in 0..20 {
            let is_lock_wanted =
                self.setup.is_locked && !self.player.host.session.settings().is_locked;
            match self.player.host.tree().page {
                "menu" => self.press(self.route.tile),
                "kinds" => self.press(&self.marked_kind()),
                "start" => self.press("Start"),
                "board" if is_lock_wanted => self.press("Pause"),
                "pause" | "question" if is_lock_wanted => self.press("Lock"),
                "pause" => self.press("Resume"),
                "board" => return,
                other => panic!("{} came to the page {other}", self.name),
            }
        }
        panic!("{} is stuck at {}", self.name, self.player.title());
    }

    fn marked_kind(&self) -> String {
        let mut buttons = self.player.host.tree().buttons().into_iter();
        buttons
            .find(|(_, control)| control.is_selected)
            .unwrap()
            .0
            .id
            .clone()
    }

    /// A small child's result has only its main button, which may be another.
    fn go_on(&mut self) {
        if self.player.is_enabled(self.route.way_on) {
            return self.press(self.route.way_on);
        }
        self.press("Pause");
        self.press("New Game");
        if self.player.is_enabled("Keep Playing") {
            self.press("New Game");
        }
    }

    fn kill_and_come_back(&mut self) {
        let state = |player: &Player| {
            let game = player
                .host
                .session
                .playing()
                .filter(|game| game.is_unfinished())?;
            let is_at_rest = game.deadline().is_none() && player.host.tree().page == "board";
            Some((game.recording.seed, is_at_rest.then(|| player.title())))
        };
        let before = state(&self.player);
        self.open();
        self.reach_the_board();
        if let Some((seed, title)) = before {
            assert_eq!(
                self.player.host.session.playing().unwrap().recording.seed,
                seed,
                "{} lost its game",
                self.name
            );
            assert!(
                title.is_none_or(|title| title == self.player.title()),
                "{}: {}",
                self.name,
                self.player.title()
            );
        }
    }

    fn play(&mut self) {
        if let Some(question) = self.player.host.tree().find("Question")
            && self.player.is_enabled("Answer")
        {
            return self.spell(question.component.label.clone());
        }
        let components = self.player.components();
        for start in self.route.moves {
            let fits = |found: &&crate::Component| found.enabled && found.name.starts_with(start);
            let choices = Vec::from_iter(
                components
                    .iter()
                    .filter(fits)
                    .map(|found| found.name.clone()),
            );
            if !choices.is_empty() {
                let any = choices[self.random.below(choices.len())].clone();
                let choice = self.partner_among(&choices).unwrap_or(any);
                return self.press(&choice);
            }
        }
        self.wait();
    }

    /// The letter's capital is asked for, and case does not count.
    fn spell(&mut self, letter: String) {
        if self.random.below(4) == 0 {
            return self.press("Show Me");
        }
        match self.setup.hand {
            Hand::Pointer => self.player.type_text(&letter),
            _ => ["Answer", &format!("Letter {letter}"), "Letters Done"]
                .into_iter()
                .for_each(|id| self.press(id)),
        }
        self.press("Check");
    }

    /// Of the card that is turned or chosen, if the player has seen it.
    fn partner_among(&mut self, choices: &[String]) -> Option<String> {
        let strings = self
            .player
            .host
            .session
            .profile
            .preferences
            .language()
            .strings();
        let face_down = strings.get(&"memory-face-down".into());
        let (mut showing, mut selected) = (Vec::new(), None);
        for card in self.player.host.tree().listed() {
            if let Some(face) = card.label.split(", ").nth(1)
                && card.id.starts_with("Card ")
                && face != face_down
            {
                self.faces.insert(card.id.clone(), face.to_owned());
                showing.push(card.id.clone());
                if card
                    .control
                    .as_ref()
                    .is_some_and(|control| control.is_selected)
                {
                    selected = Some(card.id.clone());
                }
            }
        }
        let first = selected.or(showing.pop().filter(|_| showing.is_empty()))?;
        let is_partner =
            |id: &&String| **id != first && self.faces.get(*id) == self.faces.get(&first);
        choices.iter().find(is_partner).cloned()
    }

    fn wait(&mut self) {
        let Some(wait) = self.player.next_wake() else {
            panic!(
                "{} has nothing to press in {}",
                self.name,
                self.player.title()
            );
        };
        self.player.advance(wait);
    }

    /// A game may go on meanwhile, and the button go. It then presses nothing.
    fn press(&mut self, id: &str) {
        // Or it would be taken for a double click.
        self.player.advance(ms(800));
        if !self.player.is_enabled(id) {
            let is_a_move = self.route.moves.iter().any(|start| id.starts_with(start));
            return if !is_a_move {
                self.wait()
            };
        }
        match self.setup.hand {
            Hand::Pointer | Hand::Dwell => self.point_at(id),
            Hand::Scan | Hand::Step => self.scan_to(id),
        }
    }

    fn point_at(&mut self, id: &str) {
        for _ in 0..30 {
            let tree = self.player.host.tree();
            let Some(placed) = tree.find(id) else {
                return;
            };
            let middle = placed.component.reach().centre();
            if tree
                .button_at(middle)
                .is_some_and(|under| under.component.id == id)
            {
                return self.touch(middle);
            }
            let (way, down) = if middle.y < placed.clip.y {
                ("Scroll Up", 1.0)
            } else {
                ("Scroll Down", -1.0)
            };
            match (tree.find(way), tree.scroll_pane()) {
                (Some(scroller), _) => self.touch(scroller.component.reach().centre()),
                (None, Some(pane)) => {
                    let from = pane.track.centre();
                    drag(
                        &mut self.player,
                        from,
                        from.moved(0.0, down * pane.window.height / 2.0),
                        ms(2000),
                    );
                }
                (None, None) => break,
            }
            self.player.advance(ms(600));
        }
        panic!("{} cannot see {id} in {}", self.name, self.player.title());
    }

    fn touch(&mut self, at: Point) {
        if self.setup.hand == Hand::Dwell {
            self.player.move_mouse(-1, -1);
            self.player.move_mouse(at.x as i32, at.y as i32);
            self.player.advance(ms(500));
            return self.player.move_mouse(-1, -1);
        }
        let pointer = self
            .setup
            .phone
            .map_or(Pointer::Mouse, |_| Pointer::Finger(1));
        self.player
            .send(Event::PointerDown(pointer, at, Certainty::MaySlip));
        self.player.send(Event::PointerUp(pointer, Some(at)));
    }

    fn scan_to(&mut self, id: &str) {
        for _ in 0..300 {
            let ringed = self.player.host.ringed();
            if !self.player.is_enabled(id) {
                return;
            } else if ringed == [id] {
                return self.player.type_key(Key::Enter);
            } else if ringed.iter().any(|other| other == id) {
                self.player.type_key(Key::Enter);
            } else if self.player.next_wake().is_some()
                && (self.setup.hand == Hand::Scan || ringed.is_empty())
            {
                self.wait();
            } else {
                self.player.type_key(Key::Space);
            }
        }
        panic!(
            "{}: the ring never comes to {id} in {}",
            self.name,
            self.player.title()
        );
    }
}

fn travel_with_every_pair_of_modes(route: &'static Route) {
    for (index, (first, set_first)) in MODES.into_iter().enumerate() {
        for (seed, (second, set_second)) in (100 * index as u64..).zip(&MODES[index..]) {
            let mut setup = Setup::default();
            set_first(&mut setup);
            set_second(&mut setup);
            Journey::new(
                format!("{} with {first} and {second}", route.game),
                route,
                setup,
                seed,
            )
            .travel();
        }
    }
}

const ROUTES: [Route; 10] = [
    route("classic", &[], "Classic", &["Pad "], "Next Round"),
    route("arcade", &[], "Arcade", &["Pad ", "START"], "START"),
    route("layout", &[], "Layout", &["Pad ", "Start"], "Play Again"),
    route("span", &[], "Span", &["Pad ", "START"], "New Game"),
    route("tetris", &[], "Tetris", &["Drop"], "New Game"),
    route(
        "tetris",
        &[("pieces", "tetrominoes")],
        "Tetris",
        &["Drop"],
        "New Game",
    ),
    route(
        "memory",
        &[("pairs", "6")],
        "Memory",
        &["Card "],
        "New Game",
    ),
    route(
        "memory",
        &[("pairs", "6"), ("face-up", "on")],
        "Memory",
        &["Card "],
        "New Game",
    ),
    route(
        "memory",
        &[("deck", "shared:deck-1.txt"), ("homework", "on")],
        "Memory",
        &["Next Round", "Card "],
        "New Game",
    ),
    route(
        "memory",
        &[("deck", "letters"), ("pairs", "2"), ("spell", "on")],
        "Memory",
        &["Next Word"],
        "New Game",
    ),
];

/// Two rounds of homework. Each word is its own partner.
const DECK: &str = "simon-deck 2\nid 1\nname Week\na\ta\nb\tb\nc\tc\nd\td\ne\te\nf\tf\ng\tg\n";

const fn route(
    game: &'static str,
    options: &'static [(&str, &str)],
    tile: &'static str,
    moves: &'static [&str],
    way_on: &'static str,
) -> Route {
    Route {
        game,
        options,
        tile,
        moves,
        way_on,
    }
}

#[test]
fn every_game_has_a_route() {
    for game in crate::Robot::games() {
        assert!(ROUTES.iter().any(|route| route.game == game), "{game}");
    }
}

// Three tests, so that they run side by side.
#[test]
fn the_games_of_sequences_are_played_through_in_every_pair_of_modes() {
    ROUTES[..4].iter().for_each(travel_with_every_pair_of_modes);
}

#[test]
fn the_other_games_are_played_through_in_every_pair_of_modes() {
    ROUTES[4..8]
        .iter()
        .for_each(travel_with_every_pair_of_modes);
}

#[test]
fn homework_and_spelling_are_played_through_in_every_pair_of_modes() {
    ROUTES[8..].iter().for_each(travel_with_every_pair_of_modes);
}
