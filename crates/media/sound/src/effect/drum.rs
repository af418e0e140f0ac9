//! The drum kit: effects that a score can name.

use std::sync::LazyLock;

use super::Effect;

const TABLE: &str = include_str!("../../content/drums.ron");

static KIT: LazyLock<Vec<Effect>> =
    LazyLock::new(|| crate::from_ron(TABLE).expect("the drum kit is checked by tests"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Drum(usize);

impl Drum {
    pub fn named(name: &str) -> Option<Self> {
        KIT.iter()
            .position(|recipe| recipe.id.eq_ignore_ascii_case(name))
            .map(Self)
    }

    pub fn recipe(self) -> &'static Effect {
        &KIT[self.0]
    }
}
