//! The link to screen readers, through AccessKit. It does nothing until one listens.

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "unix.rs")]
mod adapter;
#[cfg(not(any(windows, target_os = "macos")))]
mod old_readers;

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};

use accesskit::{
    Action, ActionData, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live,
    Node, NodeId, Toggled, TreeId, TreeInfo, TreeUpdate,
};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use self::adapter::Adapter;
use crate::toolkit::{Application, Description, Event, ReaderEvent, Role, WindowProperties};

const WINDOW: NodeId = NodeId(0);

/// AccessKit calls from threads of its own, so its calls are passed to the window's.
enum Call {
    Listening(bool),
    Action(ActionRequest),
    /// Whether a reader listens that knows nothing of announcements.
    #[cfg_attr(any(windows, target_os = "macos"), expect(dead_code))]
    OldReader(bool),
}

#[derive(Clone)]
struct Caller {
    calls: Sender<Call>,
    waker: EventLoopProxy<()>,
}

pub(super) struct Reader {
    adapter: Adapter,
    window: Rc<Window>,
    calls: Receiver<Call>,
    is_listening: bool,
    /// The id of each component that the reader knows of.
    ids: HashMap<NodeId, String>,
    /// The latest announcement, and how many there have been.
    announcement: String,
    announcement_count: u64,
    has_old_reader: bool,
    /// The node that has the focus, and the name that it had when it got that.
    focused: Option<(NodeId, String)>,
    /// The node that had the focus at the latest announcement.
    announcer: Option<NodeId>,
}

impl Reader {
    /// The window must not have been shown yet.
    pub(super) fn new(
        event_loop: &ActiveEventLoop,
        window: &Rc<Window>,
        waker: EventLoopProxy<()>,
    ) -> Self {
        let (sender, calls) = mpsc::channel();
        let caller = Caller {
            calls: sender,
            waker,
        };
        Self {
            adapter: Adapter::new(event_loop, window, caller),
            window: Rc::clone(window),
            calls,
            is_listening: false,
            ids: HashMap::new(),
            announcement: String::new(),
            announcement_count: 0,
            has_old_reader: false,
            focused: None,
            announcer: None,
        }
    }

    /// The window has its picture, so there is time to look for a reader.
    pub(super) fn start(&mut self) {
        self.adapter.start();
    }

    pub(super) fn watch(&mut self, event: &WindowEvent) {
        self.adapter.watch(&self.window, event);
    }

    /// What the reader has asked for.
    pub(super) fn take_events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Ok(call) = self.calls.try_recv() {
            match call {
                Call::Listening(is_listening) => {
                    self.is_listening = is_listening;
                    self.adapter.watch_readers();
                    events.push(ReaderEvent::Listening(is_listening));
                }
                Call::OldReader(is_there) => self.has_old_reader = is_there,
                Call::Action(request) => events.extend(self.translate(request)),
            }
        }
        events.into_iter().map(Event::Reader).collect()
    }

    pub(super) fn add_effects(&mut self, application: &mut impl Application) {
        if !self.is_listening {
            return;
        }
        let announcement = application.take_announcement();
        let mut update = self.update(&application.properties(), &application.description());
        if let Some(announcement) = announcement {
            self.announcement = announcement;
            self.announcement_count += 1;
            self.announcer = Some(update.focus);
        }
        self.hold_focused_name(&mut update);
        self.add_announcement(&mut update);
        self.adapter.update(&self.window, update);
    }

    fn translate(&self, request: ActionRequest) -> Option<ReaderEvent> {
        let id = self.ids.get(&request.target_node)?.clone();
        match (request.action, request.data) {
            (Action::Click, _) => Some(ReaderEvent::Click(id)),
            (Action::Focus, _) => Some(ReaderEvent::Focus(id)),
            (Action::SetValue, Some(ActionData::Value(text))) => {
                Some(ReaderEvent::SetText(id, text.into()))
            }
            _ => None,
        }
    }

    fn update(&mut self, properties: &WindowProperties, description: &[Description]) -> TreeUpdate {
        let mut update = TreeUpdate {
            nodes: Vec::new(),
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus: WINDOW,
        };
        self.ids.clear();
        let mut window = Node::new(accesskit::Role::Window);
        window.set_label(properties.name.as_str());
        window.set_language(properties.language);
        for part in description {
            window.push_child(self.add(part, &mut update));
        }
        update.nodes.push((WINDOW, window));
        update
    }

    /// A reader would say a new name on top of the announcement that gives it, or break that off.
    fn hold_focused_name(&mut self, update: &mut TreeUpdate) {
        let focus = update.focus;
        let Some(node) = node_in(update, focus).filter(|_| focus != WINDOW) else {
            self.focused = None;
            return;
        };
        match &self.focused {
            Some((id, name)) if *id == focus => node.set_label(name.as_str()),
            _ => self.focused = Some((focus, node.label().unwrap_or_default().to_owned())),
        }
    }

    /// Each is a new node, so that the same words twice running are said twice.
    fn add_announcement(&mut self, update: &mut TreeUpdate) {
        if self.announcement_count == 0 {
            return;
        }
        let id = NodeId(self.announcement_count);
        let mut live = Node::new(accesskit::Role::Label);
        live.set_value(self.announcement.as_str());
        live.set_live(Live::Polite);
        update.nodes.push((id, live));
        if let Some(window) = node_in(update, WINDOW) {
            window.push_child(id);
        }

        // An old reader does say the focused node's description, whenever that changes.
        self.announcer
            .take_if(|announcer| *announcer != update.focus);
        let announcer = self.announcer.filter(|_| self.has_old_reader);
        if let Some(node) = announcer.and_then(|id| node_in(update, id)) {
            let padding = " ".repeat(self.announcement_count as usize % 2);
            node.set_description(format!("{}{padding}", self.announcement));
        }
    }

    fn add(&mut self, part: &Description, update: &mut TreeUpdate) -> NodeId {
        let id = NodeId(part.key);
        let mut node = node_for(part);
        for child in &part.children {
            node.push_child(self.add(child, update));
        }
        if part.has_focus {
            update.focus = id;
        }
        self.ids.insert(id, part.id.clone());
        update.nodes.push((id, node));
        id
    }
}

fn node_in(update: &mut TreeUpdate, id: NodeId) -> Option<&mut Node> {
    let found = update.nodes.iter_mut().find(|(other, _)| *other == id);
    found.map(|(_, node)| node)
}

fn node_for(part: &Description) -> Node {
    let mut node = Node::new(match part.role {
        Role::Button => accesskit::Role::Button,
        Role::Label => accesskit::Role::Label,
        Role::Area | Role::Picture => accesskit::Role::Image,
        Role::List => accesskit::Role::List,
        Role::TextField => accesskit::Role::TextInput,
        Role::ToolBar => accesskit::Role::Toolbar,
        Role::Choice | Role::Stepper | Role::ScrollBar | Role::Panel | Role::ScrollPane => {
            accesskit::Role::Group
        }
    });
    match part.role {
        Role::Label => node.set_value(part.label.as_str()),
        Role::TextField => {
            node.set_label(part.label.as_str());
            node.set_value(part.value.as_str());
            node.add_action(Action::SetValue);
            node.add_action(Action::Focus);
        }
        _ => node.set_label(part.name()),
    }
    if part.role == Role::Button {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    if !part.is_enabled {
        node.set_disabled();
    }
    if part.is_selected {
        node.set_toggled(Toggled::True);
    }
    if !part.id.is_empty() {
        node.set_author_id(part.id.as_str());
    }
    let bounds = part.bounds;
    node.set_bounds(accesskit::Rect::new(
        bounds.x.into(),
        bounds.y.into(),
        bounds.right().into(),
        bounds.bottom().into(),
    ));
    node
}

impl Caller {
    /// It fails only when the window has closed.
    fn call(&self, call: Call) {
        self.calls.send(call).ok();
        self.waker.send_event(()).ok();
    }
}

impl ActivationHandler for Caller {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.call(Call::Listening(true));
        None
    }
}

impl ActionHandler for Caller {
    fn do_action(&mut self, request: ActionRequest) {
        self.call(Call::Action(request));
    }
}

impl DeactivationHandler for Caller {
    fn deactivate_accessibility(&mut self) {
        self.call(Call::Listening(false));
    }
}
