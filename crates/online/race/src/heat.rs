//! One race of a meeting: the two runs, their clock, and the verdict.

use engine::record::Log;
use engine::{AnyGame, AnyRun, Millis, Seed};
use serde::{Deserialize, Serialize};

use crate::ending::{Cause, Ending};
use crate::finish::{self, Standing, Verdict};
use crate::message::{Message, Tick};
use crate::sleep::SleepDetector;
use crate::terms::Terms;
use crate::{COUNTDOWN, Instant, SLACK};

/// Moves are added to a message until they take this much.
const BATCH_BYTES: usize = 400;
/// The most that a move's time and length add to it.
const STAMP_BYTES: usize = 6;
/// A clock that lags by less than this is left as it is.
const LEAST_SKIP: Instant = 1_000;

pub(crate) type Moves = Vec<(Millis, Vec<u8>)>;

/// All of a heat that its two logs do not tell.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HeatState {
    number: u32,
    terms: Terms,
    seed: Seed,
    /// When the race clock reads zero.
    zero: Instant,
    /// No honest rival's clock reads zero before this, a countdown after we showed our secret.
    earliest_zero: Instant,
    /// When our own countdown ends: `zero`, unless the seed reached us late.
    opens_at: Instant,
    /// What the race clock has been put forward by, for time that the device slept through.
    slept: Instant,
    skips: u32,
    promised: Millis,
    rival_promised: Millis,
    /// How many of our moves the rival has said that they have.
    rival_heard: u32,
    in_step_at: Instant,
    verdict: Option<Verdict>,
}

pub struct Heat {
    state: HeatState,
    game: &'static dyn AnyGame,
    start: Box<dyn AnyRun>,
    own_log: Log,
    own: Standing,
    /// How many of our moves the rival has been sent.
    sent: usize,
    rival: Box<dyn AnyRun>,
}

impl HeatState {
    pub fn new(number: u32, terms: Terms, seed: Seed, revealed_at: Instant, now: Instant) -> Self {
        let zero = now + COUNTDOWN;
        Self {
            number,
            terms,
            seed,
            zero,
            earliest_zero: revealed_at + COUNTDOWN,
            opens_at: zero,
            slept: 0,
            skips: 0,
            rival_heard: 0,
            promised: 0,
            rival_promised: 0,
            in_step_at: zero,
            verdict: None,
        }
    }
}

impl Heat {
    /// Counts from 1 through the meeting.
    pub fn number(&self) -> u32 {
        self.state.number
    }

    pub fn terms(&self) -> &Terms {
        &self.state.terms
    }

    /// What is left of the countdown. The player's run opens when this is zero.
    pub fn countdown(&self, now: Instant) -> Instant {
        self.state.opens_at.saturating_sub(now)
    }

    pub fn clock(&self, now: Instant) -> Millis {
        let clock = (now + self.state.slept).saturating_sub(self.state.zero);
        Millis::try_from(clock).unwrap_or(Millis::MAX)
    }

    /// How many times the clock has been put forward under the player's run, whose own clock must follow.
    pub fn skips(&self) -> u32 {
        self.state.skips
    }

    /// The earliest time at which the player may still move.
    pub fn promised(&self) -> Millis {
        self.state.promised.max(self.own.millis)
    }

    /// The player's run, with all the moves that the race has been told of.
    pub fn own_run(&self) -> Box<dyn AnyRun> {
        let mut run = self.start.duplicate();
        for (at, encoded) in self.own_log.iter() {
            // These were accepted once.
            let _ = run.act_encoded(at, encoded);
        }
        run
    }

    pub fn rival_run(&self) -> &dyn AnyRun {
        &*self.rival
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.state.verdict
    }

    pub(crate) fn is_own_running(&self) -> bool {
        self.own.outcome.is_none()
    }

    pub(crate) fn is_rival_running(&self) -> bool {
        self.rival.outcome().is_none()
    }

    /// When the rival's clock was last heard to agree with ours.
    pub(crate) fn in_step_at(&self) -> Instant {
        self.state.in_step_at
    }

    pub(crate) fn new(games: &[&'static dyn AnyGame], state: HeatState) -> Result<Self, Cause> {
        let game = state.terms.check(games)?;
        let start = game.start(state.seed, &state.terms.options);
        let start = start.map_err(|_| Cause::Options)?;
        Ok(Self {
            state,
            game,
            own_log: Log::default(),
            own: Standing::of(&*start),
            sent: 0,
            rival: start.duplicate(),
            start,
        })
    }

    pub(crate) fn snapshot(&self) -> (HeatState, Moves, Moves) {
        let moves = |log: &Log| log.iter().map(|(at, bytes)| (at, bytes.to_vec())).collect();
        (
            self.state.clone(),
            moves(&self.own_log),
            moves(self.rival.log()),
        )
    }

    pub(crate) fn restore(
        games: &[&'static dyn AnyGame],
        (state, own_moves, rival_moves): (HeatState, Moves, Moves),
    ) -> Option<Self> {
        let mut heat = Self::new(games, state).ok()?;
        let mut own = heat.own_run();
        for (run, moves) in [(&mut own, own_moves), (&mut heat.rival, rival_moves)] {
            for (at, encoded) in moves {
                run.act_encoded(at, &encoded).ok()?;
            }
        }
        heat.follow(&*own, 0);
        heat.sent = heat.own_log.len();
        Some(heat)
    }

    pub(crate) fn follow(&mut self, own: &dyn AnyRun, clock: Millis) {
        let log = own.log();
        for (at, encoded) in (self.own_log.len()..log.len()).filter_map(|index| log.get(index)) {
            self.own_log.push(at, encoded);
        }
        self.own = Standing::of(own);
        // Time's own move is stamped with the deadline, however late it is made.
        let promise = clock.min(own.deadline().unwrap_or(Millis::MAX));
        // After the verdict the run may go back to an earlier save, so promises stop.
        if self.state.verdict.is_none() {
            self.state.promised = self.state.promised.max(promise);
        }
    }

    pub(crate) fn judge(&mut self) {
        // A rival who runs on, unaware that we have finished, may yet call the race off.
        let is_rival_behind = (self.state.rival_heard as usize) < self.own_log.len();
        let is_untold = !self.is_own_running() && self.is_rival_running() && is_rival_behind;
        if self.state.verdict.is_some() || is_untold {
            return;
        }
        let (own, rival) = (&self.own, &Standing::of(&*self.rival));
        let (own, rival) = (
            (own, self.state.promised),
            (rival, self.state.rival_promised),
        );
        self.state.verdict = finish::judge(self.game.competition(), own, rival);
    }

    /// A verdict that has been reached stands.
    pub(crate) fn cut_short(&mut self, verdict: Verdict) {
        self.state.verdict.get_or_insert(verdict);
    }

    /// How many of the rival's moves have arrived.
    pub(crate) fn heard(&self) -> u32 {
        self.rival.log().len() as u32
    }

    pub(crate) fn resend_from(&mut self, heard: u32) -> Result<(), Cause> {
        let is_known = heard as usize <= self.own_log.len();
        self.sent = self.own_log.len().min(heard as usize);
        is_known.then_some(()).ok_or(Cause::Diverged)
    }

    /// The next moves to send, and how many they are.
    pub(crate) fn batch(&self) -> Option<(Message, usize)> {
        let (mut moves, mut bytes) = (Moves::new(), 0);
        while bytes < BATCH_BYTES
            && let Some((at, encoded)) = self.own_log.get(self.sent + moves.len())
        {
            bytes += encoded.len() + STAMP_BYTES;
            moves.push((at, encoded.to_vec()));
        }
        let (heat, first, count) = (self.number(), self.sent as u32, moves.len());
        (count > 0).then_some((Message::Moves { heat, first, moves }, count))
    }

    pub(crate) fn note_sent(&mut self, count: usize) {
        self.sent += count;
    }

    /// A promise holds only after all our moves, so there is none while some are unsent.
    pub(crate) fn tick(&self, now: Instant) -> Option<Message> {
        let tick = Tick {
            heat: self.number(),
            moves: self.sent as u32,
            at: self.state.promised,
            clock: self.clock(now),
            heard: self.heard(),
        };
        let is_due = self.countdown(now) == 0 && self.sent == self.own_log.len();
        is_due.then_some(Message::Tick(tick))
    }

    /// Moves that have arrived before are skipped. Those beyond a gap are, too: they will come again.
    pub(crate) fn take_moves(
        &mut self,
        now: Instant,
        first: u32,
        moves: &Moves,
        sleep: &mut SleepDetector,
    ) -> Result<(), Ending> {
        let known = self.heard().checked_sub(first);
        for (at, encoded) in moves
            .iter()
            .skip(known.map_or(usize::MAX, |known| known as usize))
        {
            if *at < self.state.rival_promised {
                return Err(Cause::Clock.into());
            }
            self.catch_up(now, *at, sleep);
            self.take_stamp(now, *at)?;
            self.rival
                .act_encoded(*at, encoded)
                .map_err(|refusal| Ending {
                    detail: refusal.to_string(),
                    ..Cause::Illegal.into()
                })?;
        }
        Ok(())
    }

    pub(crate) fn take_tick(
        &mut self,
        now: Instant,
        tick: Tick,
        sleep: &mut SleepDetector,
    ) -> Result<(), Cause> {
        if (self.rival.deadline()).is_some_and(|deadline| deadline < tick.at) {
            return Err(Cause::Clock);
        }
        self.catch_up(now, tick.clock, sleep);
        self.take_stamp(now, tick.at)?;
        if !self.is_rival_running() {
            // Their promises have stopped with their run.
            self.state.in_step_at = self.state.in_step_at.max(now);
        }
        self.state.rival_promised = self.state.rival_promised.max(tick.at);
        self.state.rival_heard = tick.heard;
        Ok(())
    }

    /// Puts the race clock forward to the rival's, as far as there is an honest reason for ours to lag.
    fn catch_up(&mut self, now: Instant, their_clock: Millis, sleep: &mut SleepDetector) {
        let (state, their_clock) = (&mut self.state, Instant::from(their_clock));
        // A rival who is running during our countdown had the seed first, and theirs is the race clock.
        if now < state.opens_at {
            let their_zero = (now + state.slept).saturating_sub(their_clock);
            state.zero = state.zero.min(their_zero.max(state.earliest_zero));
        }
        let lag = (their_clock + state.zero).saturating_sub(now + state.slept);
        if lag < LEAST_SKIP {
            return;
        }
        let slept = sleep.claim(lag);
        state.slept += slept;
        if slept > 0 && self.own.outcome.is_none() && state.verdict.is_none() {
            state.skips += 1;
        }
    }

    fn take_stamp(&mut self, now: Instant, at: Millis) -> Result<(), Cause> {
        let (at, clock) = (Instant::from(at), Instant::from(self.clock(now)));
        // After the verdict, times decide nothing.
        if at > clock + SLACK && self.state.verdict.is_none() {
            return Err(Cause::Clock);
        }
        if at + SLACK >= clock {
            self.state.in_step_at = self.state.in_step_at.max(now);
        }
        Ok(())
    }
}
