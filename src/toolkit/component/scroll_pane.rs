//! A window onto content that may be too high for it.

use super::{Button, Caption, Component, ControlEffect, Panel, Picture, Role};
use crate::toolkit::Ems;
use crate::toolkit::{
    BorderLayout, Canvas, Children, Environment, Extent, LayoutManager, Rect, Region, Spacing,
    icons,
};

/// How much of the pane's height its buttons scroll by, so that a little stays in sight.
const STEP: f32 = 0.8;
/// The width of a scroll bar that only shows the place.
const SLIM_BAR: Ems = 0.6;

/// Shows `content` in `room`, `offset` pixels down it. It has a scroll bar only if it needs one.
pub(crate) fn scroll_pane<Action>(
    content: Component<Action>,
    room: Extent,
    offset: f32,
    env: &Environment,
) -> Panel<Action> {
    let fits = content.preferred(room.width, env.ruler()).height <= room.height;
    let pane = match fits {
        true => Panel::of(content),
        false => Panel::new(ScrollLayout { offset })
            .add(Panel::of(content))
            .add(scroll_bar(env)),
    };
    pane.role(Role::ScrollPane, "Page", String::new())
}

fn scroll_bar<Action>(env: &Environment) -> Panel<Action> {
    let button = |id: &str, message: &'static str, icon, share: f32| {
        let button = Button::with_effect(
            id.to_owned(),
            env.text(message),
            ControlEffect::Scroll(share),
        );
        button.icon(icon).caption(Caption::IconOnly).repeating()
    };
    let track = Picture::new(|canvas, place| draw_bead(canvas, place, canvas.theme.panel));
    let bar = Panel::new(BorderLayout).role(Role::ScrollBar, "Scroll bar", env.text("scroll-bar"));
    if !env.needs_scroll_buttons {
        return bar.add(track).at_least(SLIM_BAR / env.text_size, 0.0);
    }
    bar.padding(Spacing::Tiny)
        .gap(Spacing::Small)
        .add_in(
            Region::North,
            button("Scroll Up", "scroll-up", icons::UP, -STEP),
        )
        .add(track)
        .add_in(
            Region::South,
            button("Scroll Down", "scroll-down", icons::DOWN, STEP),
        )
}

struct ScrollLayout {
    offset: f32,
}

impl LayoutManager for ScrollLayout {
    fn preferred(&self, _: &Children, _: f32) -> Extent {
        Extent::default()
    }

    fn places(&self, children: &Children, mut area: Rect) -> Vec<Rect> {
        let [content, bar] = children.list[..] else {
            return Vec::new();
        };
        let ruler = children.ruler;
        let bar_place = area.cut_right(bar.preferred(area.width, ruler).width);
        let height = content.preferred(area.width, ruler).height.max(area.height);
        let offset = self.offset.clamp(0.0, height - area.height).round();
        vec![
            Rect::new(area.x, area.y - offset, area.width, height),
            bar_place,
        ]
    }
}

/// How far a pane that has been laid out is scrolled, and can be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScrollPane {
    pub window: Rect,
    content: Rect,
    /// The part of the scroll bar between its buttons.
    pub track: Rect,
}

impl ScrollPane {
    /// `None` if it is another kind of component, or all its content fits.
    pub(super) fn of<Action>(component: &Component<Action>) -> Option<Self> {
        let (Role::ScrollPane, [content, bar]) = (component.role, &component.children[..]) else {
            return None;
        };
        let track = bar
            .children
            .iter()
            .find(|part| part.role == Role::Picture)?;
        Some(Self {
            window: component.bounds,
            content: content.bounds,
            track: track.bounds,
        })
    }

    pub(crate) fn offset(self) -> f32 {
        self.window.y - self.content.y
    }

    pub(crate) fn most_offset(self) -> f32 {
        (self.content.height - self.window.height).max(0.0)
    }

    /// How far the content moves when the thumb moves by a pixel.
    pub(crate) fn gearing(self) -> f32 {
        self.content.height / self.track.height.max(1.0)
    }

    pub(super) fn draw_thumb(self, canvas: &mut Canvas) {
        let mut thumb = self.track;
        thumb.cut_top(self.offset() / self.gearing());
        let thumb = thumb.cut_top(self.window.height / self.gearing());
        draw_bead(canvas, thumb, canvas.theme.muted);
    }
}

fn draw_bead(canvas: &mut Canvas, place: Rect, colour: crate::toolkit::Colour) {
    let bead = place.padded(place.width * 0.36, 0.0);
    canvas.rounded(bead, bead.width / 2.0, colour);
}
