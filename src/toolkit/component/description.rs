//! The tree as a screen reader is told of it: without its artwork and its bare containers.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::tree::clip_within;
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
    /// What a text field shows while it is empty.
    pub hint: String,
    /// Of what is typed in a text field, if that is not the window's.
    pub language: Option<&'static str>,
    /// In pixels.
    pub text_size: f32,
    pub bounds: Rect,
    /// The part of the window in which it can show.
    pub clip: Rect,
    pub is_enabled: bool,
    pub is_selected: bool,
    pub has_focus: bool,
    pub children: Vec<Self>,
}

#[allow(dead_code, reason = "each platform uses its own part")]
impl Description {
    /// A reader says a name, but not always a value.
    pub(crate) fn name(&self) -> String {
        match self.value.is_empty() {
            true => self.label.clone(),
            false => format!("{}, {}", self.label, self.value),
        }
    }

    /// Each of them, and then all that is in it.
    pub(crate) fn flatten(parts: &[Self]) -> Vec<&Self> {
        let mut all = Vec::new();
        for part in parts {
            all.push(part);
            all.extend(Self::flatten(&part.children));
        }
        all
    }

    pub(crate) fn without_children(&self) -> Self {
        let children = Vec::new();
        Self {
            children,
            ..self.clone()
        }
    }
}

impl<Action> Tree<Action> {
    /// `focused` is the id of the button with the ring, or of the field that takes the typing.
    pub(crate) fn describe(&self, focused: Option<&str>) -> Vec<Description> {
        let describer = Describer {
            page: self.page,
            focused,
            text_size: self.ruler.em,
        };
        describer.describe(&self.root, 0, self.root.bounds)
    }
}

struct Describer<'a> {
    page: &'a str,
    focused: Option<&'a str>,
    text_size: f32,
}

impl Describer<'_> {
    /// A container with nothing to say gives its children in its place.
    /// `path` stands for the way down to a component, by which one with no id is known.
    fn describe<Action>(
        &self,
        component: &Component<Action>,
        path: u64,
        clip: Rect,
    ) -> Vec<Description> {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let mut children = Vec::new();
        let speaks_for_itself =
            matches!(component.role, Role::Button | Role::Area | Role::TextField);
        if !speaks_for_itself {
            for (index, child) in component.children.iter().enumerate() {
                let path = hasher.hash_one((path, index));
                children.extend(self.describe(child, path, clip_within(component, clip)));
            }
        }
        match component.role {
            Role::Panel | Role::ScrollPane => return children,
            Role::Picture => return Vec::new(),
            Role::Label if component.label.is_empty() => return Vec::new(),
            _ => {}
        }
        let control = component.control.as_deref();
        let field = component.field();
        vec![Description {
            key: match control {
                Some(_) => hasher.hash_one((self.page, &component.id)),
                None => hasher.hash_one((self.page, path)),
            },
            id: component.id.clone(),
            role: component.role,
            label: component.label.replace('\n', " "),
            value: component.value.clone(),
            hint: field.map_or(String::new(), |field| field.hint.clone()),
            language: field.and_then(|field| field.language),
            text_size: self.text_size,
            bounds: component.reach(),
            clip,
            is_enabled: control.is_none_or(|control| control.is_enabled),
            is_selected: control.is_some_and(|control| control.is_selected),
            has_focus: control.is_some() && self.focused == Some(&component.id),
            children,
        }]
    }
}
