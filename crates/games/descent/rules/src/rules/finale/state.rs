//! The duel: one board for each hit, until the Warden breaks or the hero falls.

use engine::{Digest, Outcome, Seed, StageEntry, StageExit, Stream};

use super::action::{Action, Refusal};
use super::arena::{Arena, PRESSURE, Position, Twists};
use super::event::Event;
use super::search::{Line, best_line, fewest_slides};
use crate::content::finale::{Round, Ruleset};

#[derive(Clone)]
pub struct Finale {
    /// Deals the boards to come, which are all that is hidden.
    pub(super) stream: Stream,
    pub(crate) arena: Arena,
    pub(crate) position: Position,
    /// The fewest slides that hit the Warden from here.
    pub(crate) slides_left: u8,
    pub(crate) hits: u32,
    pub(crate) attempt: Attempt,
    pub(crate) health: u32,
    pub(crate) max_health: u32,
    pub(crate) wards: u32,
    /// What a blow costs.
    pub(crate) toll: u32,
}

/// How the present round has gone.
#[derive(Clone, Copy, Default)]
pub struct Attempt {
    pub turns: u32,
    pub slides: u32,
    /// It has cost health, been set back, or outlasted the Warden's patience.
    pub is_flawed: bool,
    pub is_revealed: bool,
}

impl Finale {
    pub(crate) fn begin(ruleset: &'static Ruleset, seed: Seed, entry: &StageEntry) -> Self {
        let mut stream = seed.stream("finale", 0);
        let round = &ruleset.rounds[0];
        let arena = Arena {
            ruleset,
            board: round.boards[stream.index(round.boards.len())],
            twists: Twists::of(&entry.modifiers),
        };
        let percent = 100_u32.saturating_add_signed(entry.modifiers.get(PRESSURE));
        let toll = ruleset.tolls[entry.difficulty as usize].saturating_mul(percent);
        Self {
            stream,
            arena,
            position: arena.start(),
            slides_left: round.slides,
            hits: 0,
            attempt: Attempt::default(),
            health: entry.health,
            max_health: entry.max_health,
            wards: 0,
            toll: (toll.saturating_add(50) / 100).max(1),
        }
    }

    /// The one in play, or the last once the Warden is broken.
    pub(crate) fn round(&self) -> &'static Round {
        let rounds = &self.arena.ruleset.rounds;
        &rounds[(self.hits as usize).min(rounds.len() - 1)]
    }

    pub(crate) fn hits_left(&self) -> u32 {
        self.arena.ruleset.rounds.len() as u32 - self.hits
    }

    pub(crate) fn is_over(&self) -> bool {
        self.hits_left() == 0 || self.health == 0
    }

    pub(crate) fn legal_actions(&self) -> Vec<Action> {
        let is_legal = |action: &Action| self.arena.play(&self.position, *action).is_ok();
        let actions = Action::ALL.into_iter().filter(|_| !self.is_over());
        actions.filter(is_legal).collect()
    }

    pub(crate) fn best_line(&self) -> Option<Line> {
        best_line(&self.arena, &self.position, self.slides_left)
    }

    /// The health that a blow would take now.
    pub(crate) fn blow_cost(&self) -> u32 {
        match self.wards {
            0 => self.toll.min(self.health),
            _ => 0,
        }
    }

    pub(crate) fn play(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let before = self.position;
        let turn = self.arena.play(&before, action)?;
        self.position = turn.after;
        self.attempt.turns += 1;
        if action != Action::Wait {
            events.push(Event::Stepped(turn.after.hero));
        }
        if let Some(slide) = turn.slide {
            self.attempt.slides += 1;
            events.push(Event::Slid(slide));
        }
        if turn.wins() {
            self.hit_warden(events);
        } else {
            if before.stalled == 0 {
                events.push(Event::BlowFell {
                    blow: self.arena.blow(&before),
                    tiles: self.arena.marks(&before, turn.after.stones),
                });
            }
            if turn.is_struck {
                self.take_blow(events);
            }
            if turn.slide.is_some() && !self.is_over() {
                self.count_slides(events);
            }
            self.lose_patience(events);
        }
        self.announce_marks(events);
        Ok(())
    }

    fn take_blow(&mut self, events: &mut Vec<Event>) {
        if self.wards > 0 {
            self.wards -= 1;
            return events.push(Event::Warded);
        }
        let cost = self.blow_cost();
        self.health -= cost;
        self.attempt.is_flawed = true;
        events.push(Event::Hurt(cost));
    }

    /// Call it whenever the stones have changed, so that a board is never left with no way to win.
    pub(super) fn count_slides(&mut self, events: &mut Vec<Event>) {
        match fewest_slides(&self.arena, &self.position) {
            Some(slides) => self.slides_left = slides,
            None => {
                self.set_out();
                self.attempt.is_flawed = true;
                events.push(Event::SetBack);
            }
        }
    }

    /// A player who cannot find the way is shown it, so that no run stops at its last puzzle.
    fn lose_patience(&mut self, events: &mut Vec<Event>) {
        let is_due = self.attempt.turns >= self.arena.ruleset.patience;
        if is_due && !self.attempt.is_revealed && !self.is_over() {
            self.attempt.is_revealed = true;
            self.attempt.is_flawed = true;
            events.push(Event::Revealed);
        }
    }

    fn hit_warden(&mut self, events: &mut Vec<Event>) {
        let is_par = self.attempt.slides <= u32::from(self.round().slides);
        self.hits += 1;
        events.push(Event::WardenHit {
            left: self.hits_left(),
            is_flawless: !self.attempt.is_flawed,
            is_par,
        });
        if !self.is_over() {
            self.attempt = Attempt::default();
            self.deal();
            events.push(Event::RoundBegan);
        }
    }

    /// Another of the round's boards than the one in play.
    pub(super) fn deal(&mut self) {
        let boards = &self.round().boards;
        let mut index = self.stream.index(boards.len());
        if boards[index] == self.arena.board {
            index = (index + 1) % boards.len();
        }
        self.arena.board = boards[index];
        self.set_out();
    }

    fn set_out(&mut self) {
        self.position = Position {
            stalled: self.position.stalled,
            ..self.arena.start()
        };
        self.slides_left = self.round().slides;
    }

    pub(super) fn announce_marks(&self, events: &mut Vec<Event>) {
        if self.is_over() || self.position.stalled > 0 {
            return;
        }
        let is_safe = |action: &Action| {
            let turn = self.arena.play(&self.position, *action);
            turn.is_ok_and(|turn| !turn.is_struck)
        };
        events.push(Event::Marked {
            blow: self.arena.blow(&self.position),
            safe: Action::ALL.into_iter().filter(is_safe).collect(),
        });
    }

    pub(crate) fn without_secrets(&self) -> Self {
        Self {
            stream: Seed(0).stream("finale", 0),
            ..self.clone()
        }
    }

    pub(crate) fn ending(&self, cause: &str) -> Outcome {
        Outcome {
            won: self.hits_left() == 0,
            score: self.hits,
            cause: cause.to_owned(),
        }
    }

    pub(crate) fn exit(&self) -> Option<StageExit> {
        self.is_over().then(|| StageExit {
            health: self.health,
            cleared: self.hits_left() == 0,
            ..StageExit::default()
        })
    }

    pub(crate) fn feed(&self, digest: &mut Digest) {
        let (attempt, board) = (self.attempt, self.arena.board);
        digest.bits(self.position.key()).bits(board.stones.bits());
        digest.number(board.warden).number(self.hits);
        digest.number(self.health).number(self.wards);
        digest.number(attempt.turns).number(attempt.slides);
        digest.number(attempt.is_flawed).number(attempt.is_revealed);
    }
}
