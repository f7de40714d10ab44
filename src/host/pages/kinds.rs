//! The page on which a game's kind is chosen by its picture.

use super::tiles::{self, Tile};
use crate::host::listeners::command::Command;
use crate::host::options::Options;
use crate::host::session::Session;
use crate::toolkit::{Button, Ems, Environment, Obvious, Panel};

const HEADING_HEIGHT: Ems = 5.0;

/// `usual` are the options that the player last used.
pub(super) fn page(usual: &Options, session: &Session, env: &Environment) -> Panel<Command> {
    let game = usual.game;
    let tile = |id: &str, label: String, options: Options, is_marked: bool| {
        let best = session
            .profile
            .best(&options, session.board.menu_seed.is_some());
        let picture = options.picture();
        let mut button = Button::new(id, label, Command::ChooseKind(options)).selected(is_marked);
        if is_marked {
            button = button.obvious(Obvious::Focus);
        }
        Tile {
            button,
            picture,
            summary: None,
            best,
            can_continue: false,
            is_marked,
        }
    };
    let mut all = Vec::new();
    for variant in game.variants {
        let (key, value) = (variant.key, variant.value);
        let label = env.text(game.message(&format!("{key}-{value}")));
        all.push(tile(
            value,
            label,
            usual.with_above_all(key, value),
            usual.get(key) == value,
        ));
    }
    if all.iter().all(|tile| !tile.is_marked) {
        all.push(tile("Own file", env.text("own-file"), usual.clone(), true));
    }
    let tiles = tiles::grid(all, env.height_in_ems() - HEADING_HEIGHT, env);
    super::titled(game.message("label"), env)
        .at_most_wide(tiles::PAGE_WIDTH)
        .add(tiles.grow())
}
