//! Layout managers, which give each component its place.

mod grid;

pub(crate) use grid::GridLayout;
