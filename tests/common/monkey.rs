//! Seeded random input.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use simon::{Key, Robot};

use super::ms;

pub struct Monkey {
    random: Xoshiro256PlusPlus,
    largest: (u32, u32),
}

impl Monkey {
    pub fn new(seed: u64, largest: (u32, u32)) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            largest,
        }
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.random.next_u32() % count
    }

    /// One event. It never quits, and backs out of the menu, so that its game gets all the attention.
    pub fn act(&mut self, robot: &mut Robot) {
        let (width, height) = robot.size();
        match self.below(100) {
            0..16 => robot.move_mouse(
                self.below(width + 40) as i32 - 20,
                self.below(height + 40) as i32 - 20,
            ),
            16..28 => robot.press_mouse(),
            28..36 => robot.release_mouse(),
            36..44 => robot.press_key(self.key()),
            44..54 => robot.release_key(self.key()),
            54..74 => robot.type_key(self.key()),
            74..94 => robot.advance(ms(self.below(900).into())),
            94..96 => robot.stall(ms(self.below(8000).into())),
            96 => robot.set_focus(self.below(2) == 0),
            97 => {
                let shrink = if self.below(5) == 0 { 100 } else { 1 };
                robot.resize(
                    self.below(self.largest.0 / shrink + 1),
                    self.below(self.largest.1 / shrink + 1),
                );
            }
            98 => robot.type_key(
                [
                    Key::F(1),
                    Key::F(2),
                    Key::F(3),
                    Key::F(10),
                    Key::F(11),
                    Key::F(12),
                    Key::Pause,
                ][self.below(7) as usize],
            ),
            _ => robot.type_key(Key::Escape),
        }
        if ["choose a game", "Memory - cards"]
            .iter()
            .any(|status| robot.title().contains(status))
        {
            robot.type_key(Key::Escape);
        }
    }

    fn key(&mut self) -> Key {
        const NAMED: [Key; 9] = [
            Key::Enter,
            Key::Space,
            Key::Tab,
            Key::Left,
            Key::Right,
            Key::Up,
            Key::Down,
            Key::Shift,
            Key::Numpad(1),
        ];
        let index = self.below(24) as usize;
        "1234qwasdruikj;"
            .chars()
            .nth(index)
            .map_or_else(|| NAMED[index - 15], Key::Char)
    }
}
