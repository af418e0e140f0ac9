//! A replay's transport: play, pause, step, seek and speed.

use engine::record::Log;
use engine::text::capitalised;
use engine::{AnyGame, AnyRun, Millis, Outcome, Playback, Record, RecordError, Waypoint};

const SPEEDS: [u32; 4] = [1, 2, 4, 16];
/// Where time does not matter, a player's longer thinking is cut to this.
const LONGEST_WAIT: f64 = 700.0;
/// After a slow frame or a hidden tab the replay goes on from where it was.
const LONGEST_FRAME: f64 = 100.0;

pub struct Transport {
    playback: Playback,
    /// As the replay ends, whose words may not be the record's.
    outcome: Option<Outcome>,
    clock: f64,
    /// Where the clock is to stand once this frame's moves have been played.
    frame_end: f64,
    is_playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Transport {
    /// Playing from the start, in the record's own edition.
    pub fn new(game: &dyn AnyGame, record: Record) -> Result<Self, RecordError> {
        let playback = Playback::new(game, record)?;
        Ok(Self {
            outcome: playback.run_at(playback.end()).outcome().cloned(),
            playback,
            clock: 0.0,
            frame_end: 0.0,
            is_playing: true,
            speed: 0,
        })
    }

    pub fn caption(&self) -> String {
        match &self.outcome {
            Some(outcome) => format!("{} · score {}", capitalised(&outcome.cause), outcome.score),
            None => "Replay of a run in progress".to_owned(),
        }
    }

    pub fn run(&self) -> &dyn AnyRun {
        self.playback.run()
    }

    pub fn run_at(&self, position: usize) -> Box<dyn AnyRun> {
        self.playback.run_at(position)
    }

    pub fn log(&self) -> &Log {
        self.playback.log()
    }

    pub fn course(&self) -> &[Waypoint] {
        self.playback.course()
    }

    /// The position as a link's `at` has it.
    pub fn actions_played(&self) -> usize {
        (self.log().actions()).partition_point(|place| *place < self.position())
    }

    pub fn position(&self) -> usize {
        self.playback.position()
    }

    pub fn end(&self) -> usize {
        self.playback.end()
    }

    pub fn now(&self) -> Millis {
        self.clock as Millis
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// As a multiple of the recorded pace.
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// Begins a frame. Follow it with [`Transport::step_if_due`] until that says no.
    pub fn advance(&mut self, elapsed: f64) {
        let Some(due) = self.playback.next_at() else {
            return self.pause();
        };
        self.frame_end = self.clock + elapsed.min(LONGEST_FRAME) * f64::from(self.speed());
        if self.run().deadline().is_none() {
            self.frame_end = self.frame_end.max(f64::from(due) - LONGEST_WAIT);
        }
    }

    /// Plays the next move if it falls in this frame, and says whether it did.
    pub fn step_if_due(&mut self) -> bool {
        match self.playback.next_at() {
            Some(due) if self.is_playing && f64::from(due) <= self.frame_end => self.play_move(),
            Some(_) if self.is_playing => {
                self.clock = self.frame_end;
                false
            }
            _ => false,
        }
    }

    /// Pauses, plays the next move, and says whether there was one.
    pub fn step(&mut self) -> bool {
        self.pause();
        self.play_move()
    }

    /// It pauses there.
    pub fn seek(&mut self, position: usize) {
        self.pause();
        self.playback.seek(position);
        self.clock = f64::from(self.run().log().millis());
    }

    /// From the end, it plays from the start.
    pub fn play(&mut self) {
        if self.position() == self.end() {
            self.seek(0);
        }
        self.is_playing = true;
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    fn play_move(&mut self) -> bool {
        let has_moved = self.playback.step();
        self.clock = f64::from(self.run().log().millis());
        has_moved
    }
}
