//! Two sides of a race, a wire between them, and a clock.

use doors::Doors;
use engine::record::Log;
use engine::{AnyGame, AnyRun, Edition, Millis, Options};
use race::message::Message;
use race::{COUNTDOWN, Cause, Heat, Instant, Race, Terms, Verdict};
use signal::Room;
use temple::Temple;

use crate::toy::TOY;

pub const TEMPLE: &dyn AnyGame = Edition::<Temple>::newest();
pub const DOORS: &dyn AnyGame = Edition::<Doors>::newest();
pub const HOST: usize = 0;
pub const GUEST: usize = 1;
const STEP: Instant = 250;

pub struct Side {
    pub race: Race,
    pub run: Option<Box<dyn AnyRun>>,
    /// Moves that are made when their time comes.
    pub script: Log,
    /// Every message, with when it was sent.
    pub sent: Vec<(Instant, Vec<u8>)>,
    heat: u32,
}

pub struct Pair {
    pub sides: [Side; 2],
    pub now: Instant,
    /// The wire loses everything.
    pub is_cut: bool,
}

pub fn games() -> Vec<&'static dyn AnyGame> {
    vec![TEMPLE, DOORS, TOY]
}

pub fn room(number: u8) -> Room {
    Room::new([number; 11])
}

pub fn terms(game: &dyn AnyGame) -> Terms {
    Terms::new(game, &Options::default())
}

impl Side {
    fn new(name: &str, terms: Option<Terms>) -> Self {
        Self {
            race: Race::new(games(), name, terms),
            run: None,
            script: Log::default(),
            sent: Vec::new(),
            heat: 0,
        }
    }

    pub fn heat(&self) -> &Heat {
        self.race.heat().expect("a heat has been drawn")
    }

    pub fn run(&mut self) -> &mut dyn AnyRun {
        self.run.as_deref_mut().expect("the countdown is over")
    }

    pub fn cause(&self) -> Option<Cause> {
        self.race.ending().map(|ending| ending.cause)
    }

    /// As the page does when it is reloaded.
    pub fn reload(&mut self) {
        self.race = Race::restore(games(), &self.race.snapshot()).expect("a snapshot reads back");
        (self.run, self.heat) = (None, 0);
    }

    pub fn play(&mut self, now: Instant) {
        let Some(heat) = self.race.heat().filter(|heat| heat.countdown(now) == 0) else {
            return;
        };
        if self.heat != heat.number() {
            (self.heat, self.run) = (heat.number(), Some(heat.own_run()));
        }
        let (clock, run) = (heat.clock(now), self.run.as_deref_mut().unwrap());
        while let Some((at, encoded)) = self
            .script
            .get(run.log().len())
            .filter(|(at, _)| *at <= clock)
        {
            run.act_encoded(at, encoded).unwrap();
        }
        run.pass_time(clock);
        self.race.follow(run, clock);
    }
}

impl Pair {
    pub fn in_lobby(terms: Terms) -> Self {
        let mut pair = Self {
            sides: [Side::new("Ash", Some(terms)), Side::new("Birch", None)],
            now: 1_000,
            is_cut: false,
        };
        pair.mend();
        pair
    }

    /// At zero on the race clock.
    pub fn racing(game: &dyn AnyGame, secret: u8) -> Self {
        let mut pair = Self::in_lobby(terms(game));
        pair.start([secret, 0]);
        pair
    }

    pub fn start(&mut self, secrets: [u8; 2]) {
        for (side, secret) in self.sides.iter_mut().zip(secrets) {
            side.race.ready(self.now, [secret; 16]);
            side.script = Log::default();
        }
        self.exchange();
        self.wait(COUNTDOWN);
    }

    /// Has a bot play one side, and gives its whole run.
    pub fn hand_to(&mut self, side: usize, bot: &str, until_depth: Option<u32>) -> Box<dyn AnyRun> {
        let mut run = self.sides[side].heat().own_run();
        run.play_out(bot, until_depth).unwrap();
        self.sides[side].script = run.log().clone();
        run
    }

    pub fn give_up(&mut self, side: usize) {
        let clock = self.clock();
        self.sides[side].script = Log::default();
        self.sides[side].run().give_up(clock).unwrap();
        self.wait(STEP);
    }

    pub fn clock(&self) -> Millis {
        self.sides[HOST].heat().clock(self.now)
    }

    pub fn wait(&mut self, millis: Instant) {
        for _ in 0..millis.div_ceil(STEP) {
            self.now += STEP;
            for side in &mut self.sides {
                side.play(self.now);
            }
            self.exchange();
        }
    }

    pub fn wait_for_verdicts(&mut self) -> [Verdict; 2] {
        while self.verdicts().contains(&None) {
            assert!(self.clock() < 7_200_000, "the race never ends");
            self.wait(STEP);
        }
        self.verdicts().map(Option::unwrap)
    }

    pub fn verdicts(&self) -> [Option<Verdict>; 2] {
        self.sides.each_ref().map(|side| side.heat().verdict())
    }

    /// Until neither has more to say.
    pub fn exchange(&mut self) {
        while self.pass_on(HOST) + self.pass_on(GUEST) > 0 {}
    }

    /// Delivers what one side has to say, and counts it.
    pub fn pass_on(&mut self, from: usize) -> usize {
        let messages = self.sides[from].race.poll(self.now);
        for message in &messages {
            self.sides[from].sent.push((self.now, message.clone()));
            if !self.is_cut {
                self.sides[1 - from].race.receive(self.now, message);
            }
        }
        messages.len()
    }

    /// Hands a side a message that its rival's rules would not have sent.
    pub fn forge(&mut self, to: usize, message: &Message) {
        self.sides[to].race.receive(self.now, &message.encode());
    }

    pub fn cut(&mut self) {
        self.is_cut = true;
        for side in &mut self.sides {
            side.race.unlink(self.now);
        }
    }

    pub fn mend(&mut self) {
        self.is_cut = false;
        for side in &mut self.sides {
            side.race.link();
        }
        self.exchange();
    }

    pub fn assert_in_step(&mut self) {
        for side in [HOST, GUEST] {
            let copy = self.sides[1 - side].heat().rival_run().record();
            assert_eq!(copy, self.sides[side].run().record());
            assert_eq!(self.sides[side].cause(), None);
        }
    }

    /// The most that a side has sent within any one second.
    pub fn peak_bytes(&self, side: usize) -> usize {
        let sent = &self.sides[side].sent;
        let second_from = |first: usize| {
            let second = sent[first..]
                .iter()
                .take_while(|(at, _)| *at <= sent[first].0 + 1_000);
            second.map(|(_, message)| message.len()).sum()
        };
        (0..sent.len()).map(second_from).max().unwrap_or(0)
    }
}
