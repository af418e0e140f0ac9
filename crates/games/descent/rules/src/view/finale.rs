//! What the player knows of the finale, which is all but the boards to come.

use engine::lean;
use grid::Point;
use schemars::JsonSchema;
use serde::Serialize;

use crate::content::finale::{Blow, Tiles};
use crate::rules::finale::{Action, Finale, Slide, Twists, tile_name};

#[derive(Clone, Serialize, JsonSchema)]
pub struct View {
    /// The western of the two columns over which the Warden stands.
    pub warden: i32,
    #[serde(skip_serializing_if = "lean::omits")]
    pub warden_sprite: &'static str,
    /// He turns a stone aside this turn.
    pub is_guarded: bool,
    pub hits: u32,
    pub hits_left: u32,
    /// The fewest slides that hit him from here.
    pub slides_left: u8,
    /// Those taken in this round.
    pub turns: u32,
    pub hero: Point,
    pub stones: Tiles,
    pub cycle: &'static [Blow],
    /// The place in the cycle of the blow that follows this move.
    pub beat: u8,
    /// The blows still to be held back.
    pub stalled: u8,
    /// Struck after this move, unless it slides a stone.
    pub marks: Tiles,
    /// Struck a turn later, as the stones now lie.
    pub next_marks: Tiles,
    pub burning: Option<Point>,
    pub moves: Vec<Preview>,
    /// The best move, while the way is shown.
    pub hint: Option<Action>,
    pub health: u32,
    pub max_health: u32,
    pub wards: u32,
    pub toll: u32,
    /// A sentence for each twist in force.
    pub twists: Vec<&'static str>,
}

/// What a move would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Preview {
    pub action: Action,
    /// Where the hero would stand.
    pub to: Point,
    pub slide: Option<Slide>,
    pub is_struck: bool,
    /// In health. A blow that a ward takes costs none.
    pub cost: u32,
}

impl View {
    pub(crate) fn of(finale: &Finale) -> Self {
        let (arena, position) = (&finale.arena, &finale.position);
        let preview = |action| {
            let turn = arena.play(position, action).ok()?;
            Some(Preview {
                action,
                to: turn.after.hero,
                slide: turn.slide,
                is_struck: turn.is_struck,
                cost: finale.blow_cost() * u32::from(turn.is_struck),
            })
        };
        let is_shown = finale.attempt.is_revealed && !finale.is_over();
        let line = is_shown.then(|| finale.best_line()).flatten();
        let actions = finale.legal_actions().into_iter();
        let view = Self {
            warden: arena.board.warden,
            warden_sprite: &finale.round().sprite,
            is_guarded: arena.is_guarded(position),
            hits: finale.hits,
            hits_left: finale.hits_left(),
            slides_left: finale.slides_left,
            turns: finale.attempt.turns,
            hero: position.hero,
            stones: position.stones,
            cycle: &arena.ruleset.cycle,
            beat: position.beat,
            stalled: position.stalled,
            marks: arena.marks(position, position.stones),
            next_marks: arena.swept(&position.later()),
            burning: position.burning.filter(|_| position.stalled == 0),
            moves: actions.filter_map(preview).collect(),
            hint: line.map(|line| line.moves[0]),
            health: finale.health,
            max_health: finale.max_health,
            wards: finale.wards,
            toll: finale.toll,
            twists: twist_sentences(arena.twists),
        };
        match finale.is_over() {
            true => view.at_rest(),
            false => view,
        }
    }

    /// The same board, with nothing marked and nothing to do.
    #[must_use]
    pub(crate) fn at_rest(self) -> Self {
        Self {
            is_guarded: false,
            marks: Tiles::default(),
            next_marks: Tiles::default(),
            burning: None,
            moves: Vec::new(),
            hint: None,
            ..self
        }
    }

    pub fn blow(&self) -> &'static Blow {
        &self.cycle[usize::from(self.beat)]
    }

    /// The move that ends on `tile`.
    pub fn move_to(&self, tile: Point) -> Option<Preview> {
        self.moves.iter().find(|each| each.to == tile).copied()
    }

    pub fn goal(&self) -> String {
        match self.slides_left {
            _ if self.hits_left == 0 => "The Warden is broken.".to_owned(),
            _ if self.health == 0 => "The Warden keeps you.".to_owned(),
            0 => "A hit! The floor gives way.".to_owned(),
            1 => "One slide can hit him.".to_owned(),
            slides => format!("{slides} slides can hit him."),
        }
    }

    /// The board in words.
    pub fn surroundings(&self) -> String {
        let stones: Vec<String> = self.stones.iter().map(tile_name).collect();
        format!(
            "You are at {}. The Warden stands north of {} and {}. Stones lie at {}.",
            tile_name(self.hero),
            tile_name(Point::new(self.warden, 0)),
            tile_name(Point::new(self.warden + 1, 0)),
            stones.join(", "),
        )
    }
}

fn twist_sentences(twists: Twists) -> Vec<&'static str> {
    let sentences = [
        (twists.piercing, "A stone shelters only two tiles."),
        (twists.restless, "You are struck if you wait."),
        (twists.lava, "The tile you leave burns for a turn."),
        (twists.parry, "He parries while he swings a chain."),
    ];
    let in_force = sentences.into_iter().filter(|(is_on, _)| *is_on);
    in_force.map(|(_, sentence)| sentence).collect()
}
