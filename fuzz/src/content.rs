//! Text that players type, paste or import.

use profile::Backup;
use rush::{Doubt, Reader, Solver};
use sound::{Effect, Pattern, Score};

use crate::{Target, texts};

pub const BOARDS: Target = Target {
    name: "boards",
    feed: solve_boards,
    examples: || {
        texts(&[
            "02 ooooooooooBoAAooBooooooooooooooooooo 21",
            "# a grid\r\nBB..x.\r\n....C.\r\nAA..C.\r\n....C.\r\nD.....\r\nD.EEE.\r\n",
            "BBoCCxDDoooEAAoFoEoooFooGGoooHoooooH ice=BC ratchet=D+,H- yoke=EF plate=14,20",
            "Level 1\n+------+\n|#_AA__|\n|____C_|\n|XX__C_\n|______|\n|D_____|\n|D_EEE_| ice=A\n+------+",
        ])
    },
};

pub const PATTERNS: Target = Target {
    name: "patterns",
    feed: play_pattern,
    examples: || texts(&["<[a4@2 d5] [c4,e4]*2 ~>", "bd(3,8,1) [hh oh]!3 sd/2"]),
};

/// Entries as the workshop takes them.
pub const SOUNDS: Target = Target {
    name: "sounds",
    feed: play_entry,
    examples: || {
        texts(&[
            r#"(id: "a.b", role: Step, layers: [(source: Sine, pitch: 180, to: 95, decay: 0.06)])"#,
            r#"(id: "a.b", tempo: 32, gain: 1, form: [("tune", 2)],
                voices: [(name: "flute", wave: "flute", gain: "<0.4 0.3>", notes: {"tune": "a4 d5"})])"#,
        ])
    },
};

pub const PROGRAMS: Target = Target {
    name: "strudel",
    feed: import_program,
    examples: || {
        texts(&[
            "setcpm(96/4)\nlet a = 'c e'\n$: stack(note(a).lpf(sine.range(90, 200).slow(8)), s(`bd`))",
        ])
    },
};

pub const PROFILES: Target = Target {
    name: "profiles",
    feed: import_profile,
    examples: || texts(&[Backup::default().to_file()]),
};

fn import_program(input: &[u8]) -> bool {
    let imported = sound::strudel::import(&String::from_utf8_lossy(input), "a.b");
    imported.is_ok_and(|imported| {
        assert!(play_entry(imported.score.to_string().as_bytes()));
        true
    })
}

fn solve_boards(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let alone = rush::read_one(&text, Doubt::Refuse).ok();
    let Some(mut board) = Reader::read_all(&text)
        .into_iter()
        .flatten()
        .next()
        .or(alone)
    else {
        return false;
    };
    assert!(board.to_string().parse::<rush::Board>().is_ok());
    if let Some(solution) = Solver::new().solve(&board) {
        for step in solution {
            board.apply(step).expect("a solution's moves are legal");
        }
        assert!(board.is_solved());
    }
    true
}

fn play_pattern(input: &[u8]) -> bool {
    let Ok(pattern) = Pattern::parse(&String::from_utf8_lossy(input)) else {
        return false;
    };
    let played = [1, 7, u64::from(u32::MAX)].map(|cycle| pattern.events(cycle).is_ok());
    played[0]
}

fn play_entry(input: &[u8]) -> bool {
    const LOW_SAMPLE_RATE: f32 = 8000.0;
    let text = String::from_utf8_lossy(input);
    if let Ok(effect) = Effect::parse(&text) {
        let samples = effect.render(LOW_SAMPLE_RATE, 0);
        assert!(samples.iter().all(|sample| sample.is_finite()));
        return true;
    }
    let Ok(score) = Score::parse(&text) else {
        return false;
    };
    for voice in &score.voices {
        score.notes(voice, 1);
    }
    true
}

fn import_profile(input: &[u8]) -> bool {
    let Ok(mut backup) = Backup::from_file(&String::from_utf8_lossy(input)) else {
        return false;
    };
    assert!(Backup::from_file(&backup.to_file()).is_ok());
    let merged = Backup::default().merged(&backup, catalog::GAMES, &[]);
    assert!(Backup::from_file(&merged.merged(&backup, catalog::GAMES, &[]).to_file()).is_ok());
    for save in backup.saves.values() {
        if let Ok(mut run) = catalog::open(&save.code) {
            let _ = run.give_up(save.clock);
            backup.profile.settle(&*run, None, "2027-01-01");
        }
    }
    true
}
