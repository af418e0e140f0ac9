use engine::{AnyRun, Options, Seed};
use profile::{Backup, Profile};

pub const TODAY: &str = "2027-01-20";

/// The first run of `careful` on these options that ends as `won` says.
pub fn run_of(game: &str, options: &[(&str, &str)], won: bool) -> Box<dyn AnyRun> {
    let (game, options): (_, Options) = (
        catalog::find(game).unwrap(),
        options.iter().copied().collect(),
    );
    let mut runs = (0..100).map(|seed| {
        let mut run = game.start(Seed(seed), &options).unwrap();
        run.play_out("careful", None).unwrap();
        run
    });
    runs.find(|run| run.outcome().unwrap().won == won).unwrap()
}

pub fn exported_and_imported(profile: &Profile) -> Profile {
    let backup = Backup {
        profile: profile.clone(),
        ..Backup::default()
    };
    Backup::from_file(&backup.to_file()).unwrap().profile
}
