//! Whatever befalls two honest pages and the network between them, they never disagree.

use std::sync::LazyLock;

use engine::record::Log;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use race::Margin::Forfeit;
use race::Verdict::{Drawn, Lost, Off, Won};
use race::{Cause, Instant, PATIENCE, Verdict};

use crate::pair::*;

const STEP: Instant = 250;
/// After this much silence, a link is taken for dropped.
const SILENCE: Instant = 4_000;

/// The secret of a race of Doors that can be won, and the moves that win it.
static WIN: LazyLock<(u8, Log)> = LazyLock::new(|| {
    let with_win = |secret| {
        let run = Pair::racing(DOORS, secret).hand_to(HOST, "careful", None);
        let is_won = run.outcome().unwrap().won;
        is_won.then(|| (secret, run.log().clone()))
    };
    (1..40).find_map(with_win).unwrap()
});

#[derive(Clone, Copy, Debug)]
enum Mishap {
    /// Nothing more arrives from this side, until the network is mended.
    Stall,
    Split,
    Mend,
    Sleep {
        millis: Instant,
        stops_clock: bool,
    },
    Close {
        millis: Instant,
        is_heard: bool,
    },
    SetWallClock,
    GiveUp,
    Leave,
}

#[derive(Default)]
struct Device {
    /// How far its steady clock is behind the true time, and its wall clock ahead.
    lag: Instant,
    lead: Instant,
    wakes_at: Instant,
    stops_clock: bool,
    is_stalled: bool,
    /// What it has sent, and the other has yet to receive.
    wire: Vec<Vec<u8>>,
    has_left: bool,
}

struct World {
    pair: Pair,
    devices: [Device; 2],
    is_linked: bool,
    whole_at: Instant,
}

impl World {
    /// Each side wins in the given time, if nothing stops it.
    fn new(winning_times: [u32; 2]) -> Self {
        let (secret, win) = &*WIN;
        let mut pair = Pair::racing(DOORS, *secret);
        for (side, time) in pair.sides.iter_mut().zip(winning_times) {
            for (index, (_, encoded)) in (1..).zip(win.iter()) {
                let at = 1_000 + time * index / win.len() as u32;
                side.script.push(at, encoded);
            }
        }
        for side in &mut pair.sides {
            side.race.read_wall_clock(pair.now, pair.now);
        }
        Self {
            whole_at: pair.now,
            pair,
            devices: Default::default(),
            is_linked: true,
        }
    }

    fn now(&self, side: usize) -> Instant {
        self.pair.now - self.devices[side].lag
    }

    fn is_awake(&self, side: usize) -> bool {
        self.pair.now >= self.devices[side].wakes_at
    }

    fn befall(&mut self, side: usize, mishap: Mishap) {
        let (true_now, now, is_awake) = (self.pair.now, self.now(side), self.is_awake(side));
        let (racer, device) = (&mut self.pair.sides[side], &mut self.devices[side]);
        match mishap {
            Mishap::Stall => device.is_stalled = true,
            Mishap::Split => self.set_stalled(true),
            Mishap::Mend => self.set_stalled(false),
            _ if !is_awake || racer.cause().is_some() => {}
            Mishap::Sleep {
                millis,
                stops_clock,
            } => (device.wakes_at, device.stops_clock) = (true_now + millis, stops_clock),
            Mishap::Close { millis, is_heard } => {
                device.wire.extend(racer.race.step_out(now));
                racer.reload();
                (device.wakes_at, device.stops_clock) = (true_now + millis, false);
                if is_heard {
                    self.deliver(side);
                }
                self.drop_link();
            }
            Mishap::SetWallClock => device.lead += 3_600_000,
            Mishap::GiveUp => {
                racer.play(now);
                let clock = racer.heat().clock(now);
                racer.script = Log::default();
                let _ = racer.run().give_up(clock);
                racer.play(now);
            }
            Mishap::Leave => {
                racer.race.leave();
                device.has_left = true;
            }
        }
    }

    fn set_stalled(&mut self, is_stalled: bool) {
        for device in &mut self.devices {
            device.is_stalled = is_stalled;
        }
    }

    fn drop_link(&mut self) {
        self.is_linked = false;
        for side in [HOST, GUEST] {
            let now = self.now(side);
            self.devices[side].wire.clear();
            self.pair.sides[side].race.unlink(now);
        }
    }

    fn deliver(&mut self, from: usize) {
        let (to, now) = (1 - from, self.now(1 - from));
        if self.is_awake(to) && !self.devices[from].is_stalled {
            for message in std::mem::take(&mut self.devices[from].wire) {
                self.pair.sides[to].race.receive(now, &message);
            }
        }
    }

    fn wait(&mut self, millis: Instant) {
        for _ in 0..millis / STEP {
            self.pair.now += STEP;
            self.tend_link();
            for side in [HOST, GUEST] {
                self.run_device(side);
            }
            for side in [HOST, GUEST] {
                self.deliver(side);
            }
            self.assert_agreed();
        }
    }

    fn tend_link(&mut self) {
        let is_working = |side| self.is_awake(side) && !self.devices[side].is_stalled;
        if is_working(HOST) && is_working(GUEST) {
            self.whole_at = self.pair.now;
            if !std::mem::replace(&mut self.is_linked, true) {
                for side in &mut self.pair.sides {
                    side.race.link();
                }
            }
        } else if self.is_linked && self.pair.now >= self.whole_at + SILENCE {
            self.drop_link();
        }
    }

    fn run_device(&mut self, side: usize) {
        let (now, is_awake) = (self.now(side), self.is_awake(side));
        let (racer, device) = (&mut self.pair.sides[side], &mut self.devices[side]);
        if is_awake {
            racer.race.read_wall_clock(now, self.pair.now + device.lead);
            racer.play(now);
            device.wire.extend(racer.race.poll(now));
        } else if device.stops_clock {
            device.lag += STEP;
        }
    }

    fn assert_agreed(&self) {
        for side in &self.pair.sides {
            let is_blameless = matches!(
                side.cause(),
                None | Some(
                    Cause::Left | Cause::Forfeited | Cause::Away | Cause::Silent | Cause::Split
                )
            );
            assert!(is_blameless, "{:?}", side.cause());
        }
        let [Some(host), Some(guest)] = self.pair.verdicts() else {
            return;
        };
        let has_one_left = self.devices.iter().any(|device| device.has_left);
        let agree = |one: Verdict, other: Verdict| match (one, other) {
            (Won(_), Lost(_)) | (Drawn, Drawn) | (Off, Off) => true,
            // Whoever has gone forfeits, even if the other never hears of it, or has gone too.
            (Lost(Forfeit), Off | Lost(Forfeit)) => true,
            // Someone who leaves does not wait for the last moves to arrive.
            (Off, _) => has_one_left,
            _ => false,
        };
        assert!(
            agree(host, guest) || agree(guest, host),
            "{host:?} against {guest:?}"
        );
    }
}

fn mishap() -> impl Strategy<Value = Mishap> {
    let span = || (1..180u64).prop_map(|steps| steps * STEP);
    prop_oneof![
        3 => Just(Mishap::Stall),
        3 => Just(Mishap::Split),
        4 => Just(Mishap::Mend),
        4 => (span(), any::<bool>()).prop_map(|(millis, stops_clock)| Mishap::Sleep { millis, stops_clock }),
        4 => (span(), any::<bool>()).prop_map(|(millis, is_heard)| Mishap::Close { millis, is_heard }),
        1 => Just(Mishap::SetWallClock),
        2 => Just(Mishap::GiveUp),
        1 => Just(Mishap::Leave),
    ]
}

fn sleep(millis: Instant) -> Mishap {
    Mishap::Sleep {
        millis,
        stops_clock: true,
    }
}

#[test]
fn a_device_that_slept_catches_up_with_the_race_clock() {
    let mut world = World::new([60_000, 70_000]);
    world.wait(2_000);
    world.befall(GUEST, sleep(20_000));
    world.wait(22_000);
    let clock = |side: usize| world.pair.sides[side].heat().clock(world.now(side));
    assert!(clock(HOST).abs_diff(clock(GUEST)) < 1_000);
    assert_eq!(world.pair.sides[HOST].heat().skips(), 0);
    assert_ne!(world.pair.sides[GUEST].heat().skips(), 0);
    world.wait(2 * PATIENCE);
    assert!(matches!(
        world.pair.verdicts(),
        [Some(Won(_)), Some(Lost(_))]
    ));
}

#[test]
fn a_wall_clock_that_is_set_forward_moves_no_race_clock() {
    let mut world = World::new([60_000, 70_000]);
    world.wait(2_000);
    world.befall(GUEST, Mishap::SetWallClock);
    world.wait(2_000);
    assert_eq!(
        world.pair.sides[GUEST].heat().clock(world.now(GUEST)),
        4_000
    );
}

#[test]
fn a_finished_racer_may_sleep_for_minutes_and_wakes_to_the_same_verdict() {
    for stops_clock in [true, false] {
        let mut world = World::new([60_000, 70_000]);
        world.wait(2_000);
        world.befall(GUEST, Mishap::GiveUp);
        world.wait(1_000);
        let millis = 300_000;
        world.befall(
            GUEST,
            Mishap::Sleep {
                millis,
                stops_clock,
            },
        );
        world.wait(millis + 10_000);
        assert!(matches!(
            world.pair.verdicts(),
            [Some(Won(_)), Some(Lost(_))]
        ));
    }
}

#[test]
fn a_win_that_follows_a_forfeit_is_never_sent() {
    let mut world = World::new([60_000, 4_001]);
    world.wait(5_000);
    world.befall(GUEST, Mishap::Leave);
    world.wait(1_000);
    assert_eq!(
        world.pair.verdicts(),
        [Some(Won(Forfeit)), Some(Lost(Forfeit))]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(17),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn two_sides_never_hold_verdicts_that_contradict(
        winning_times in [4_000..40_000u32, 4_000..40_000u32],
        mishaps in prop::collection::vec(
            (prop_oneof![3 => 0..2_000u64, 2 => 0..10_000u64, 1 => 25_000..40_000u64], 0..2usize, mishap()),
            1..10,
        ),
    ) {
        let mut world = World::new(winning_times);
        for (pause, side, mishap) in mishaps {
            world.wait(pause);
            world.befall(side, mishap);
        }
        world.wait(1_000);
        world.befall(HOST, Mishap::Mend);
        world.wait(4 * PATIENCE);
        if world.pair.sides.iter().all(|side| side.cause().is_none()) {
            prop_assert!(!world.pair.verdicts().contains(&None));
        }
    }
}
