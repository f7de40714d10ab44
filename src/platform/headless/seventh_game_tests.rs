//! A whole game in one file: press until the count reaches a goal. The host does all the rest.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use super::{Robot, cabinet_in_memory};
use crate::host::{
    Audience, Context, Flag, Game, GameCommand, GameEntry, GameOptions, GameTime, Kind, Model,
    Opening, OptionSpec, Options, Outcome, Problem, Standing, Tell, score_rules,
};
use crate::toolkit::{ActionListener, Button, Environment, Frame, Key, Message, Size, View};

pub(crate) const WORDS: &str = "
count-label = Count
count-summary = Count up to a goal
count-rules = Press until you get there.
count-goal = Goal
count-goal-help = The number to reach
count-status = { $count } of { $goal }
";

const GOAL: OptionSpec = OptionSpec::new(
    "goal",
    "Goal",
    Flag::Long("N"),
    Kind::Number { least: 1, most: 9 },
    "3",
);

static GAMES: &[GameEntry] = &[GameEntry {
    options: &[GOAL],
    ..GameEntry::new::<CountOptions>("count", "Count", |_, _| {})
}];

struct CountOptions {
    goal: usize,
}

impl GameOptions for CountOptions {
    fn of(given: &Options) -> Result<Self, Message> {
        Ok(Self {
            goal: given.count(&GOAL),
        })
    }

    fn start(&self, _: &mut Context) -> Result<Game, Problem> {
        let model = Count {
            count: 0,
            goal: self.goal,
        };
        let opening = Opening::Window(Size::new(600, 600));
        Ok(Game::new(model, CountFrame, ButtonListener, opening))
    }
}

struct Count {
    count: usize,
    goal: usize,
}

impl Model for Count {
    fn deadline(&self, _: &Context) -> Option<GameTime> {
        None
    }

    fn wake(&mut self, _: &mut Context) {}

    fn interrupt(&mut self, _: &mut Context) {}
}

struct Reached(u32);

impl Tell for Reached {
    fn tell(self, audience: &mut Audience) {
        audience.score(self.0);
        audience.end(Outcome::Won, self.0);
    }
}

#[derive(Clone)]
struct Add(usize);

impl fmt::Display for Add {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "+{}", self.0)
    }
}

impl FromStr for Add {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

struct ButtonListener;

impl ActionListener<Count, Context> for ButtonListener {
    type Action = Add;

    fn action_performed(&self, Add(step): Add, game: &mut Count, context: &mut Context) {
        game.count += step;
        if game.count == game.goal {
            context.emit(Reached(game.count as u32));
        }
    }
}

struct CountFrame;

impl Frame<Count, Standing> for CountFrame {
    type Action = GameCommand<Add>;

    fn view(&self, game: &Count, _: &Standing, _: &Environment) -> View<Self::Action> {
        let status = Message::new("count-status")
            .with("count", game.count)
            .with("goal", game.goal);
        let button = Button::new("Add", "+1".to_owned(), GameCommand::Play(Add(1)));
        View::new(
            "count-label",
            status,
            button.enabled(game.count < game.goal),
        )
    }
}

#[test]
fn a_new_game_gets_options_a_journal_resume_and_history_from_the_host() {
    let cabinet = Rc::new(RefCell::new(cabinet_in_memory(score_rules(GAMES))));
    let launch = |words: &str| {
        let words = words.split(' ').map(Into::into).collect();
        Robot::launch_with(GAMES, words, Rc::clone(&cabinet))
    };
    let refusal = launch("count --goal 10").err().unwrap().to_string();
    assert!(refusal.contains("from 1 to 9"), "{refusal}");

    let mut robot = launch("count --goal 4").unwrap();
    for button in ["Options", "Goal less", "Goal less", "Play", "Add"] {
        robot.click(button);
    }
    assert_eq!(robot.title(), "Count - 1 of 2");

    let mut robot = launch("resume").unwrap();
    robot.click("Resume");
    assert_eq!(robot.title(), "Count - 1 of 2");
    robot.click("Add");
    assert_eq!(cabinet.borrow().scores().unwrap().0["count goal=2"], 2);
    robot.type_key(Key::F(5));
    assert!(robot.text().contains("Count, Goal: 2"), "{}", robot.text());

    let names = cabinet.borrow().latest_journal_names().unwrap();
    let journal = cabinet.borrow().journal_named(&names[0]).unwrap().unwrap();
    let journal = String::from_utf8(journal.bytes).unwrap();
    assert_eq!(journal.matches("press +1\n").count(), 2, "{journal}");
    assert!(journal.contains("option goal 2\n") && journal.contains("result won 2\n"));
}
