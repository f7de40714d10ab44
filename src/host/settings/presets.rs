//! Who a new player is. It only chooses their first settings and options.

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Preset {
    #[default]
    Anyone,
    SmallChild,
    SwitchUser,
    LowVision,
}

impl Preset {
    /// Each with the id of its button, and its message.
    pub(crate) const ALL: [(Self, &str, &str); 4] = [
        (Self::Anyone, "Anyone", "preset-anyone"),
        (Self::SmallChild, "Small Child", "preset-child"),
        (Self::SwitchUser, "Switch User", "preset-switch"),
        (Self::LowVision, "Low Vision", "preset-vision"),
    ];

    pub(crate) fn settings(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Anyone => &[],
            Self::SmallChild => &[("voice", "on")],
            // Whoever is adding the player keeps the mouse.
            Self::SwitchUser => &[("switch", "scan"), ("switch-click", "off")],
            Self::LowVision => &[("text", "200"), ("contrast", "high")],
        }
    }
}
