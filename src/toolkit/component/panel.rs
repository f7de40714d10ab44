//! A container.

use super::{Component, Role, Style};
use crate::toolkit::Extent;
use crate::toolkit::Ruler;
use crate::toolkit::{Align, Aspects, Ems, LayoutManager, OverlayLayout, Rect, Region, Spacing};

/// It is boxed, so that each step of building it moves only a pointer.
pub(crate) struct Panel<Action>(Box<Component<Action>>);

impl<Action> Panel<Action> {
    pub(crate) fn new(layout: impl LayoutManager + 'static) -> Self {
        let mut component = Component::new(Role::Panel);
        component.layout = Box::new(layout);
        Self(Box::new(component))
    }

    /// It takes room and shows nothing.
    pub(crate) fn empty() -> Self {
        Self::new(OverlayLayout)
    }

    /// Wraps one component, to give it what only a panel can have.
    pub(crate) fn of(child: impl Into<Component<Action>>) -> Self {
        Self::empty().add(child)
    }

    pub(crate) fn add(mut self, child: impl Into<Component<Action>>) -> Self {
        self.0.children.push(child.into());
        self.0.measured.set(None);
        self
    }

    /// It takes an `Option` too, for a child that may not be there.
    pub(crate) fn add_all(
        self,
        children: impl IntoIterator<Item = impl Into<Component<Action>>>,
    ) -> Self {
        children.into_iter().fold(self, Self::add)
    }

    /// For a `BorderLayout`.
    pub(crate) fn add_in(self, region: Region, child: impl Into<Component<Action>>) -> Self {
        let mut child = child.into();
        child.hints.region = region;
        self.add(child)
    }

    /// For an `ArtLayout`.
    pub(crate) fn add_at(self, place: Rect, child: impl Into<Component<Action>>) -> Self {
        let mut child = child.into();
        child.hints.place = place;
        self.add(child)
    }

    /// Makes it a named area, which F12 lists.
    pub(crate) fn named(self, id: &str, label: String) -> Self {
        self.role(Role::Area, id, label)
    }

    pub(crate) fn value(mut self, value: String) -> Self {
        self.0.value = value;
        self
    }

    pub(crate) fn style(mut self, style: Style) -> Self {
        self.0.style = style;
        self
    }

    pub(crate) fn gap(mut self, gap: Spacing) -> Self {
        self.0.gap = gap;
        self
    }

    pub(crate) fn padding(self, all_round: Spacing) -> Self {
        self.paddings(all_round, all_round)
    }

    pub(crate) fn paddings(mut self, sides: Spacing, ends: Spacing) -> Self {
        self.0.padding = (sides, ends);
        self
    }

    /// Where its children go if they leave room over.
    pub(crate) fn align(mut self, align: Align) -> Self {
        self.0.align = align;
        self
    }

    pub(crate) fn grow(mut self) -> Self {
        self.0.hints.grows = true;
        self
    }

    pub(crate) fn at_least(mut self, width: Ems, height: Ems) -> Self {
        self.0.hints.least_width = width;
        self.0.hints.least_height = height;
        self
    }

    /// In pixels. What is in it makes do with that.
    pub(crate) fn exactly(mut self, extent: Extent) -> Self {
        self.0.hints.exact = Some(extent);
        self
    }

    /// The room that it would like, if it may be `width` wide at most.
    pub(crate) fn preferred(&self, width: f32, ruler: Ruler) -> Extent {
        self.0.preferred(width, ruler)
    }

    pub(crate) fn at_most_wide(mut self, width: Ems) -> Self {
        self.0.hints.most_width = Some(width);
        self
    }

    /// Keeps its width over its height within these.
    pub(crate) fn aspects(mut self, narrowest: f32, widest: f32) -> Self {
        self.0.hints.aspects = Some(Aspects { narrowest, widest });
        self
    }

    /// Keeps it to its preferred size, at this place in its room.
    pub(crate) fn anchor(mut self, across: Align, down: Align) -> Self {
        self.0.hints.anchor = Some((across, down));
        self
    }

    pub(crate) fn centred(self) -> Self {
        self.anchor(Align::Centre, Align::Centre)
    }

    pub(crate) fn role(mut self, role: Role, id: &str, label: String) -> Self {
        self.0.role = role;
        self.0.id = id.to_owned();
        self.0.label = label;
        self
    }
}

impl<Action> From<Panel<Action>> for Component<Action> {
    fn from(panel: Panel<Action>) -> Self {
        *panel.0
    }
}
