use super::*;
use crate::toolkit::{Component, Label, Panel};

const RULER: Ruler = Ruler {
    finger: 0.0,
    em: 10.0,
    scale_factor: 1.0,
};

fn block(width: Ems, height: Ems) -> Panel<()> {
    Panel::new(OverlayLayout).at_least(width, height)
}

/// Each child's left, top, width and height.
fn laid_out(panel: Panel<()>, width: f32, height: f32) -> Vec<[f32; 4]> {
    let mut component = Component::from(panel);
    component.lay_out(Rect::new(0.0, 0.0, width, height), RULER);
    let bounds = component.children.iter().map(|child| child.bounds);
    bounds
        .map(|rect| [rect.x, rect.y, rect.width, rect.height])
        .collect()
}

#[test]
fn grid_cells_are_equal_and_leftover_pixels_are_shared_by_the_margins() {
    let cells = GridLayout::new(1, 3).cells(Rect::new(0.0, 0.0, 102.0, 10.0), 2.0);
    assert_eq!(
        cells,
        [1.0, 35.0, 69.0].map(|x| Rect::new(x, 0.0, 32.0, 10.0))
    );
}

#[test]
fn a_box_gives_its_spare_room_to_the_child_that_grows() {
    let row = Panel::new(BoxLayout::Horizontal).gap(Spacing::Medium);
    let row = row.add(block(2.0, 1.0)).add(block(1.0, 1.0).grow());
    let expected = [[0.0, 0.0, 20.0, 30.0], [27.0, 0.0, 73.0, 30.0]];
    assert_eq!(laid_out(row, 100.0, 30.0), expected);
}

#[test]
fn a_border_leaves_the_centre_what_its_edges_do_not_take() {
    let panel = Panel::new(BorderLayout)
        .add(block(0.0, 0.0))
        .add_in(Region::East, block(2.0, 1.0))
        .add_in(Region::South, block(1.0, 3.0));
    let expected = [
        [0.0, 0.0, 80.0, 70.0],
        [80.0, 0.0, 20.0, 70.0],
        [0.0, 70.0, 100.0, 30.0],
    ];
    assert_eq!(laid_out(panel, 100.0, 100.0), expected);
}

#[test]
fn a_flow_wraps_and_centres_its_rows() {
    let panel = Panel::new(FlowLayout).add_all([4.0, 4.0, 4.0].map(|width| block(width, 1.0)));
    let expected = [
        [10.0, 0.0, 40.0, 10.0],
        [50.0, 0.0, 40.0, 10.0],
        [30.0, 10.0, 40.0, 10.0],
    ];
    assert_eq!(laid_out(panel, 100.0, 20.0), expected);
}

#[test]
fn text_that_wraps_asks_for_more_height() {
    let label = Component::<()>::from(Label::new("a few words that will not fit"));
    let wide = label.preferred(500.0, RULER);
    let narrow = label.preferred(wide.width * 0.7, RULER);
    assert!(narrow.height >= 2.0 * wide.height && narrow.height < 3.0 * wide.height);
}
