//! Where the lava is drawn.

use engine::{Game, Options, Run, Seed};
use temple::Temple;
use temple::controls::tide::{Tide, edge};

const FAR: f64 = 160.0;

fn fresh() -> Run<Temple> {
    Run::new(Seed(1), &Options::default()).unwrap()
}

#[test]
fn the_lava_only_nears_and_touches_the_sarcophagus_at_the_deadline() {
    let run = fresh();
    let (view, deadline) = (run.game().view(), run.deadline().unwrap());
    let edges: Vec<f64> = (0..=deadline)
        .step_by(250)
        .map(|now| edge(&view, now, FAR).unwrap())
        .collect();
    assert!(edges.is_sorted_by(|earlier, later| earlier > later));
    let sarcophagus = view.chamber().unwrap().stones[0];
    assert_eq!(
        edge(&view, deadline, FAR),
        Some(f64::from(sarcophagus.y + 2) * 16.0)
    );
}

#[test]
fn the_lava_is_the_same_at_any_frame_rate() {
    let play = |rate: u32| {
        let mut run = fresh();
        let tide = Tide::apart(100.0, 0.0, false);
        let mut each_second = Vec::new();
        for frame in 0.. {
            let now = frame * 1000 / rate;
            if run.pass_time(now) {
                break;
            }
            if frame % rate == 0 {
                each_second
                    .push(edge(&run.game().view(), now, FAR).unwrap() + tide.gap(now.into()));
            }
        }
        (each_second, run.record())
    };
    assert_eq!(play(30), play(60));
    assert_eq!(play(144), play(60));
}
