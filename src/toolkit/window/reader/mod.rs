//! The link to screen readers, through AccessKit. It does nothing until one listens.

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "unix.rs")]
mod adapter;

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
use super::{Application, Dressing};
use crate::toolkit::{Description, Event, ReaderEvent, Role};

const WINDOW: NodeId = NodeId(0);

/// AccessKit calls from threads of its own, so its calls are passed to the window's.
enum Call {
    Listening(bool),
    Action(ActionRequest),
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
                    events.push(ReaderEvent::Listening(is_listening));
                }
                Call::Action(request) => events.extend(self.translate(request)),
            }
        }
        events.into_iter().map(Event::Reader).collect()
    }

    pub(super) fn tell(&mut self, application: &mut impl Application) {
        if !self.is_listening {
            return;
        }
        let dressing = application.dressing();
        let description = application.description();
        self.send(&dressing, &description);
        // Each is a new node in an update of its own, so that they keep their order, and the same
        // words twice running are said twice.
        for announcement in application.take_announcements() {
            self.announcement = announcement;
            self.announcement_count += 1;
            self.send(&dressing, &description);
        }
    }

    fn translate(&self, request: ActionRequest) -> Option<ReaderEvent> {
        let id = self.ids.get(&request.target_node)?.clone();
        match (request.action, request.data) {
            (Action::Click, _) => Some(ReaderEvent::Click(id)),
            (Action::Focus, _) => Some(ReaderEvent::Focus(id)),
            (Action::SetValue, Some(ActionData::Value(text))) => {
                Some(ReaderEvent::SetText(text.into()))
            }
            _ => None,
        }
    }

    fn send(&mut self, dressing: &Dressing, description: &[Description]) {
        let mut update = TreeUpdate {
            nodes: Vec::new(),
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus: WINDOW,
        };
        self.ids.clear();
        let mut window = Node::new(accesskit::Role::Window);
        window.set_label(dressing.title.as_str());
        window.set_language(dressing.language);
        for part in description {
            window.push_child(self.add(part, &mut update));
        }
        if self.announcement_count > 0 {
            let mut live = Node::new(accesskit::Role::Label);
            live.set_value(self.announcement.as_str());
            live.set_live(Live::Polite);
            window.push_child(NodeId(self.announcement_count));
            update.nodes.push((NodeId(self.announcement_count), live));
        }
        update.nodes.push((WINDOW, window));
        self.adapter.update(&self.window, update);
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
        // A reader says a group's name, but not its value.
        _ if !part.value.is_empty() => node.set_label(format!("{}, {}", part.label, part.value)),
        _ => node.set_label(part.label.as_str()),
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
