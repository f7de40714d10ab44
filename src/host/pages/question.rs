//! The page that asks a question. Enter gives the answer that loses nothing.

use super::{chart, messages};
use crate::host::{Command, Question, Session};
use crate::toolkit::{
    Button, Environment, FlowLayout, Icon, Label, Message, Obvious, Panel, Spacing, Style, View,
    icons,
};

/// What a question says, and its buttons. The first is the safe one.
struct Parts {
    heading: Message,
    detail: Message,
    answers: Vec<Button<Command>>,
}

/// `status` is that of the game under it.
pub(super) fn view(
    question: &Question,
    name: Message,
    status: Option<Message>,
    session: &Session,
    env: &Environment,
) -> View<Command> {
    let Parts {
        heading,
        detail,
        answers,
    } = parts(question, session, env);
    let mut answers = answers.into_iter();
    let buttons = Panel::new(FlowLayout)
        .gap(Spacing::Medium)
        .add_all(answers.next().map(|safe| safe.obvious(Obvious::Press)))
        .add_all(answers);
    let plate = messages::plate(Style::Edged(env.theme.gold), env)
        .add(Label::heading(env.text(heading.clone())))
        .add(Label::new(env.text(detail.clone())).colour(env.theme.muted))
        .add(buttons);
    let status = match question {
        Question::RemovePlayer(_) | Question::ChangePlayer { .. } => Message::new("status-players"),
        Question::Close => Message::new("status-not-saved"),
        Question::EndGame(_) => status.unwrap_or("status-paused".into()),
        Question::RemoveResult(_) => Message::new("status-history"),
        Question::ResetSettings => Message::new("status-settings"),
        Question::Lock => Message::new("status-paused"),
    };
    View {
        details: Some(
            Message::new("question-in-full")
                .with("heading", heading)
                .with("detail", detail),
        ),
        ..View::new(name, status, Panel::of(plate).padding(Spacing::Medium))
    }
}

fn parts(question: &Question, session: &Session, env: &Environment) -> Parts {
    let answer = |id: &str, label: &'static str, icon: Icon, command: Command| {
        Button::new(id, env.text(label), command).icon(icon)
    };
    let keep = || answer("Keep", "players-keep", icons::BACK, Command::Back);
    let keep_or_remove = |removal| {
        vec![
            keep(),
            answer("Remove", "players-remove", icons::BIN, removal),
        ]
    };
    match question.clone() {
        Question::EndGame(command) if matches!(&*command, Command::Replace(run) if run.options.is_homework()) => {
            Parts {
                heading: "homework-changed".into(),
                detail: "homework-changed-detail".into(),
                answers: vec![
                    answer(
                        "Keep Playing",
                        "homework-keep-old",
                        icons::PLAY,
                        Command::Back,
                    ),
                    answer("New Game", "homework-start-new", icons::AGAIN, *command),
                ],
            }
        }
        Question::EndGame(command) => {
            let id = match *command {
                Command::Switch(_) => "Switch",
                _ => "New Game",
            };
            Parts {
                heading: "question-heading".into(),
                detail: "question-detail".into(),
                answers: vec![
                    answer("Keep Playing", "keep-playing", icons::PLAY, Command::Back),
                    answer(id, "new-game", icons::AGAIN, *command),
                ],
            }
        }
        Question::ChangePlayer { name, then } => {
            let present = session
                .profile
                .name()
                .map_or(env.text("players-unnamed"), str::to_owned);
            let play_as = |name: &str| env.text(Message::new("players-play-as").with("name", name));
            let change = Command::RunAs(name.clone(), then.clone());
            Parts {
                heading: "players-heading".into(),
                detail: Message::new("players-in-address").with("name", name.as_str()),
                answers: vec![
                    Button::new("Keep Player", play_as(&present), *then).icon(icons::PLAY),
                    Button::new("Change Player", play_as(&name), change),
                ],
            }
        }
        Question::RemovePlayer(name) => Parts {
            heading: "players-removal-heading".into(),
            detail: Message::new("players-removal-detail").with("name", name.as_str()),
            answers: keep_or_remove(Command::RemovePlayer(name)),
        },
        Question::RemoveResult(result) => Parts {
            heading: "result-removal-heading".into(),
            detail: Message::new("result-removal-detail")
                .with("date", chart::date(&result.row.ended)),
            answers: keep_or_remove(Command::RemoveResult(result)),
        },
        Question::ResetSettings => Parts {
            heading: "reset-heading".into(),
            detail: "reset-detail".into(),
            answers: vec![
                keep(),
                answer(
                    "Reset",
                    "settings-reset",
                    icons::AGAIN,
                    Command::ResetSettings,
                ),
            ],
        },
        Question::Lock => Parts {
            heading: "lock-heading".into(),
            detail: "lock-detail".into(),
            answers: vec![
                answer("Back", "back", icons::BACK, Command::Back),
                answer("Lock", "lock", icons::LOCK, Command::Lock),
            ],
        },
        Question::Close => Parts {
            heading: "close-heading".into(),
            detail: session
                .services
                .store
                .warning()
                .unwrap_or("saved-now".into()),
            answers: vec![
                answer("Stay", "close-stay", icons::BACK, Command::Back),
                answer("Save a Copy", "copy-save", icons::SAVE, Command::SaveCopy),
                answer("Close", "close-anyway", icons::CROSS, Command::QuitAnyway),
            ],
        },
    }
}
