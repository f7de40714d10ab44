//! The listener interfaces. A listener owns no model: it is lent one for each call.

/// AWT's `ActionListener`. The mouse, a finger and the keyboard all arrive as the same action.
pub(crate) trait ActionListener<Model, Context> {
    type Action;

    fn action_performed(&self, action: Self::Action, model: &mut Model, context: &mut Context);

    /// An instant button was let go.
    fn action_released(&self, _action: Self::Action, _model: &mut Model, _context: &mut Context) {}
}

/// AWT's `WindowAdapter`: override only the events that matter.
pub(crate) trait WindowAdapter<Model> {
    /// Closing is a request. The window stays until the model says that it has finished.
    fn window_closing(&mut self, _model: &mut Model) {}

    fn window_gained_focus(&mut self, _model: &mut Model) {}

    fn window_lost_focus(&mut self, _model: &mut Model) {}
}
