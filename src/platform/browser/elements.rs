//! The component tree as real elements, which lie unseen over their own picture.
//!
//! So Tab, screen readers, voice control and a phone's keyboard work as in any page.

use std::collections::{HashMap, HashSet};

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use super::js;
use super::js::set_attribute;
use crate::toolkit::{Description, Role, WindowProperties};

pub(super) struct Elements {
    root: HtmlElement,
    /// By their descriptions' keys.
    shown: HashMap<u64, Shown>,
    focused: Option<u64>,
    ratio: f32,
    properties: Option<WindowProperties>,
}

struct Shown {
    element: HtmlElement,
    /// What it was last made to show, without the children.
    description: Description,
}

impl Elements {
    pub(super) fn new() -> Self {
        let root: HtmlElement = js::element("components");
        root.set_text_content(None);
        Self {
            root,
            shown: HashMap::new(),
            focused: None,
            ratio: 1.0,
            properties: None,
        }
    }

    pub(super) fn set_properties(&mut self, properties: WindowProperties) {
        let old = self.properties.as_ref();
        if old.is_none_or(|old| old.title != properties.title) {
            js::document().set_title(&properties.title);
        }
        if old.is_none_or(|old| old.name != properties.name) {
            js::element::<HtmlElement>("heading").set_text_content(Some(&properties.name));
        }
        if old.is_none_or(|old| old.language != properties.language) {
            js::element::<HtmlElement>("page").set_lang(properties.language);
        }
        self.properties = Some(properties);
    }

    /// Each is a new element, so that the same words twice running are said twice.
    pub(super) fn announce(&self, words: &str) {
        let line: HtmlElement = js::create("p");
        line.set_text_content(Some(words));
        js::element::<HtmlElement>("announcements").replace_children_with_node_1(&line);
    }

    /// An element lives as long as its component does, so a reader keeps its place.
    pub(super) fn show(&mut self, parts: &[Description], ratio: f32) {
        let all = Description::flatten(parts);
        let wanted = HashSet::<_>::from_iter(all.iter().map(|part| (part.key, part.role)));
        let is_stale = |key: &u64, shown: &mut Shown| {
            ratio != self.ratio || !wanted.contains(&(*key, shown.description.role))
        };
        for (_, stale) in self.shown.extract_if(is_stale) {
            stale.element.remove();
        }
        self.ratio = ratio;
        self.fill(&self.root.clone(), parts);
        self.move_focus(all.iter().find(|part| part.has_focus).map(|part| part.key));
    }

    fn fill(&mut self, parent: &HtmlElement, parts: &[Description]) {
        let mut next = parent.first_child();
        for part in parts {
            let element = self.element_for(part);
            if element.is_same_node(next.as_ref()) {
                next = element.next_sibling();
            } else {
                parent
                    .insert_before(&element, next.as_ref())
                    .expect("it is the parent's child");
            }
            if !part.children.is_empty() {
                self.fill(&element, &part.children);
                next = element.next_sibling();
            }
        }
    }

    fn element_for(&mut self, part: &Description) -> HtmlElement {
        let description = part.without_children();
        let element = match self.shown.get(&part.key) {
            Some(shown) if shown.description == description => return shown.element.clone(),
            Some(shown) => shown.element.clone(),
            None => create(part.role),
        };
        update(&element, part, self.ratio);
        let shown = Shown {
            element: element.clone(),
            description,
        };
        self.shown.insert(part.key, shown);
        element
    }

    /// The browser's focus follows our ring. When that has not moved, the focus is the user's.
    fn move_focus(&mut self, focused: Option<u64>) {
        if focused == self.focused {
            return;
        }
        let element_of = |key: Option<u64>| Some(&self.shown.get(&key?)?.element);
        match (element_of(self.focused), element_of(focused)) {
            (_, Some(new)) => _ = new.focus(),
            (Some(old), None) => _ = old.blur(),
            (None, None) => {}
        }
        self.focused = focused;
    }
}

fn create(role: Role) -> HtmlElement {
    let (tag, aria_role) = match role {
        Role::Button => ("button", None),
        Role::Label => ("p", None),
        Role::TextField => ("input", None),
        Role::Area | Role::Picture => ("div", Some("img")),
        Role::ToolBar => ("div", Some("toolbar")),
        Role::List | Role::Choice | Role::Stepper => ("div", Some("group")),
        Role::Panel | Role::ScrollPane | Role::ScrollBar => ("div", Some("group")),
    };
    let element = js::create(tag);
    set_attribute(&element, "role", aria_role);
    if role == Role::TextField {
        set_attribute(&element, "autocomplete", Some("off"));
        set_attribute(&element, "spellcheck", Some("false"));
        set_attribute(&element, "autocorrect", Some("off"));
        set_attribute(&element, "autocapitalize", Some("none"));
        set_attribute(&element, "dir", Some("auto"));
    }
    element
}

fn update(element: &HtmlElement, part: &Description, ratio: f32) {
    let set = |name: &str, value: Option<&str>| set_attribute(element, name, value);
    set("data-id", (!part.id.is_empty()).then_some(&part.id));
    match part.role {
        Role::Label => element.set_text_content(Some(&part.label)),
        Role::Button => {
            element.set_text_content(Some(&part.name()));
            // A truly disabled button would throw the focus away at every playback.
            set("aria-disabled", (!part.is_enabled).then_some("true"));
            set("tabindex", (!part.is_enabled).then_some("-1"));
            set("aria-pressed", part.is_selected.then_some("true"));
        }
        Role::TextField => {
            set("aria-label", Some(&part.label));
            set("placeholder", Some(&part.hint));
            set("lang", part.language);
            let input: &HtmlInputElement = element.unchecked_ref();
            // Setting the same text again would move the caret.
            if input.value() != part.value {
                input.set_value(&part.value);
            }
        }
        _ => set("aria-label", Some(&part.name())),
    }
    // A group has no box of its own, so that all places count from the page's corner.
    if part.children.is_empty() {
        set("style", Some(&style_of(part, ratio)));
    }
}

fn style_of(part: &Description, ratio: f32) -> String {
    let (bounds, clip) = (part.bounds, part.clip);
    let [left, top, width, height, above, below, text_size] = [
        bounds.x,
        bounds.y,
        bounds.width,
        bounds.height,
        (clip.y - bounds.y).max(0.0),
        (bounds.bottom() - clip.bottom()).max(0.0),
        part.text_size,
    ]
    .map(|length| length / ratio);
    format!(
        "position:absolute;left:{left}px;top:{top}px;width:{width}px;height:{height}px;\
         clip-path:inset({above}px 0 {below}px);--text-size:{text_size}px"
    )
}
