use engine::Options;
use shell::transport::Transport;

use crate::toy::{FIRST, PACE, SECOND, climbed};

/// Of ten moves, in the edition that is not the newest.
fn replay() -> Transport {
    let record = climbed(FIRST, 7, &Options::default(), 10).record();
    Transport::new(SECOND, record).unwrap()
}

/// Plays frames of so many milliseconds, and gives the position.
fn watch(transport: &mut Transport, frames: u32, elapsed: f64) -> usize {
    for _ in 0..frames {
        transport.advance(elapsed);
        while transport.step_if_due() {}
    }
    transport.position()
}

#[test]
fn long_thinking_is_cut_short_and_a_slow_frame_skips_nothing() {
    let mut transport = replay();
    assert_eq!(watch(&mut transport, 1, 10.0), 0);
    assert_eq!(transport.now(), PACE - 700);
    assert_eq!(watch(&mut transport, 6, 60_000.0), 0);
    assert_eq!(watch(&mut transport, 1, 60_000.0), 1);
}

#[test]
fn the_speeds_go_round_and_the_fastest_plays_several_moves_a_frame() {
    let mut transport = replay();
    for speed in [2, 4, 16] {
        transport.next_speed();
        assert_eq!(transport.speed(), speed);
    }
    assert_eq!(watch(&mut transport, 2, 100.0), 3);
    transport.next_speed();
    assert_eq!(transport.speed(), 1);
}

#[test]
fn stepping_and_seeking_pause_at_the_time_of_the_last_move() {
    let mut transport = replay();
    assert!(transport.step() && !transport.is_playing());
    assert_eq!(watch(&mut transport, 50, 100.0), 1);
    transport.play();
    transport.seek(4);
    assert_eq!((transport.is_playing(), transport.now()), (false, 4 * PACE));
    transport.seek(usize::MAX);
    assert!(transport.position() == 10 && !transport.step());
}

#[test]
fn it_stops_at_the_end_and_plays_again_from_the_start() {
    let mut transport = replay();
    assert_eq!(watch(&mut transport, 200, 100.0), 10);
    assert!(transport.run().outcome().is_some() && !transport.is_playing());
    transport.play();
    assert_eq!((transport.position(), transport.is_playing()), (0, true));
}

#[test]
fn the_caption_takes_its_cause_from_the_replay() {
    let caption = |steps| {
        let mut record = climbed(FIRST, 7, &Options::default(), steps).record();
        if let Some(outcome) = &mut record.outcome {
            outcome.cause = "anything that a stranger wrote".to_owned();
        }
        Transport::new(SECOND, record).unwrap().caption()
    };
    assert_eq!(caption(10), "Reached the top · score 100");
    assert_eq!(caption(9), "Replay of a run in progress");
}
