//! A replay: the game's own view, with the replay's buttons in place of the game's.

use crate::host::playthrough::replay::ReplayControl;
use crate::host::playthrough::replay::ReplayControl::{PauseOrResume, StepBack, StepForward};
use crate::host::{Command, PlayerStats, Replay};
use crate::toolkit::{Button, Environment, Icon, Intent, Message, View, icons};

const STEP_BACK: Icon = "M20 16 20 84 M84 16 36 50 84 84 Z";
const STEP_FORWARD: Icon = "M80 16 80 84 M16 16 64 50 16 84 Z";

pub(super) fn view(replay: &Replay, env: &Environment) -> View<Command> {
    let parts = &replay.playthrough.game.parts;
    let mut view = parts.view(&PlayerStats::default(), env);
    view.content.make_inert();
    view.any_click = None;
    view.any_key = None;
    let state = match replay.is_paused {
        true => "replay-paused",
        false => "replay-status",
    };
    view.status = Message::new(state)
        .with("speed", env.decimal(replay.speed))
        .with("status", view.status);
    view.bar_buttons = buttons(replay, env);
    view
}

fn buttons(replay: &Replay, env: &Environment) -> Vec<Button<Command>> {
    let button = |id: &str, intent: &'static str, icon: Icon, control: ReplayControl| {
        let label = env.text(Message::new(format!("intent-{intent}")));
        Button::new(id, label, Command::Replay(control))
            .icon(icon)
            .intent(Intent::Named(intent))
    };
    let speed_button = |id: &str, intent: &'static str, icon: Icon, speed: Option<_>| {
        let control = ReplayControl::SetSpeed(speed.unwrap_or(replay.speed));
        button(id, intent, icon, control).enabled(speed.is_some())
    };
    let mut pause = button("Pause", "replay-pause", icons::PAUSE, PauseOrResume);
    if replay.is_paused || replay.has_ended() {
        pause = pause.icon(icons::PLAY);
        pause.id = "Play".to_owned();
        pause.label = env.text("play");
    }
    let back = button("Step Back", "step-back", STEP_BACK, StepBack);
    let forward = button("Step Forward", "step-forward", STEP_FORWARD, StepForward);
    vec![
        back.enabled(replay.has_begun()).repeating(),
        pause,
        forward.enabled(!replay.has_ended()).repeating(),
        speed_button("Speed less", "slower", icons::MINUS, replay.speed.slower()),
        speed_button("Speed more", "faster", icons::PLUS, replay.speed.faster()),
    ]
}
