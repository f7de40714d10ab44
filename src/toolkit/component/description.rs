//! The tree as a screen reader is told of it: without its artwork and its bare containers.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Component, Role, Tree};
use crate::toolkit::Rect;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Description {
    /// The same for the same component from one tree to the next.
    pub key: u64,
    pub id: String,
    pub role: Role,
    pub label: String,
    pub value: String,
    pub bounds: Rect,
    pub is_enabled: bool,
    pub is_selected: bool,
    pub has_focus: bool,
    pub children: Vec<Self>,
}

impl<Action> Tree<Action> {
    /// `focused` is the id of the button with the ring.
    pub(crate) fn describe(&self, focused: Option<&str>) -> Vec<Description> {
        let describer = Describer {
            page: self.page,
            focused,
        };
        describer.describe(&self.root, 0)
    }
}

struct Describer<'a> {
    page: &'a str,
    focused: Option<&'a str>,
}

impl Describer<'_> {
    /// A container with nothing to say gives its children in its place.
    /// `path` stands for the way down to a component, by which one with no id is known.
    fn describe<Action>(&self, component: &Component<Action>, path: u64) -> Vec<Description> {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let mut children = Vec::new();
        let speaks_for_itself =
            matches!(component.role, Role::Button | Role::Area | Role::TextField);
        if !speaks_for_itself {
            for (index, child) in component.children.iter().enumerate() {
                children.extend(self.describe(child, hasher.hash_one((path, index))));
            }
        }
        match component.role {
            Role::Panel | Role::ScrollPane => return children,
            Role::Picture => return Vec::new(),
            Role::Label if component.label.is_empty() => return Vec::new(),
            _ => {}
        }
        let control = component.control.as_deref();
        vec![Description {
            key: match control {
                Some(_) => hasher.hash_one((self.page, &component.id)),
                None => hasher.hash_one((self.page, path)),
            },
            id: component.id.clone(),
            role: component.role,
            label: component.label.replace('\n', " "),
            value: component.value.clone(),
            bounds: component.reach(),
            is_enabled: control.is_none_or(|control| control.is_enabled),
            is_selected: control.is_some_and(|control| control.is_selected),
            has_focus: match self.focused {
                Some(id) => control.is_some() && id == component.id,
                None => component.role == Role::TextField,
            },
            children,
        }]
    }
}
