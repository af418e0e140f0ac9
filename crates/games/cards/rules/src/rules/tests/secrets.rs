//! Shuffling what is hidden changes no preview and no verdict.

use engine::harness::{assert_twins_are_judged_alike, watch_bot};
use engine::{Digest, Game, Options, Run, Seed, Stream};

use crate::rules::state::Cards;
use crate::rules::tile::Tile;

/// A run that its player could not tell from `game`.
fn twin_of(game: &Cards, stream: &mut Stream) -> Cards {
    let mut twin = game.clone();
    twin.seed = Seed(stream.bits());
    stream.shuffle(&mut twin.piles.draw);
    let some_card = game.ruleset.cards().next().unwrap();
    for enemy in &mut twin.enemies {
        enemy.loot.push(some_card);
        enemy.health += i32::from(!game.visible.contains(enemy.at));
    }
    for arena in &mut twin.arenas {
        arena.offer.reverse();
    }
    twin.chests.clear();
    for (at, _) in game
        .known
        .iter()
        .filter(|(_, tile)| **tile == Tile::Unknown)
    {
        twin.map[at] = Tile::Wall;
    }
    twin
}

#[test]
fn two_runs_that_look_alike_have_the_same_copy_and_the_same_previews() {
    let digest = |game: &Cards| {
        let mut digest = Digest::default();
        game.redacted().digest(&mut digest);
        digest.finish()
    };
    for edition in Cards::EDITIONS {
        let stream = &mut Seed(1).stream("twins", 0);
        let run = Run::under(edition, Seed(3), &Options::default()).unwrap();
        watch_bot(run, "careful", 400, |game, _, _, _| {
            let twin = twin_of(game, stream);
            assert_eq!(digest(&twin), digest(game));
            let (view, other) = (game.view(), twin.view());
            for action in game.actions() {
                assert_eq!(other.preview(action), view.preview(action), "{action}");
            }
        });
    }
}

#[test]
fn two_runs_that_look_alike_have_the_same_verdicts() {
    for edition in Cards::EDITIONS {
        let stream = &mut Seed(1).stream("twins", 0);
        let run = Run::under(edition, Seed(3), &Options::default()).unwrap();
        assert_twins_are_judged_alike(run, |game| twin_of(game, stream));
    }
}
