use doors::{Band, CERTAIN, Command, Fighter, Matchup, Odds, Side, Stat, Stats, Verdict};
use engine::{Game, Seed, Stream};

use crate::plain_odds::plain_odds;
use crate::support::{hero, item, play, set_up, told};

/// Small dice, zeros among them, and each trait about a third of the time.
fn any_fighter(stream: &mut Stream) -> Fighter {
    let mut rarely = |bound: u32| {
        if stream.percent(33) {
            1 + stream.below(bound)
        } else {
            0
        }
    };
    let [venom, brutal, keen, ward, ambush, cap] = [2, 3, 1, 2, 12, 4].map(&mut rarely);
    let [steady, riposte, spikes] = [6, 3, 3].map(&mut rarely);
    let [
        wary,
        plated,
        quick,
        hexed,
        wild,
        unerring,
        graze,
        fickle,
        defiant,
    ] = [(); 9].map(|()| stream.percent(20));
    Fighter {
        steady,
        riposte,
        spikes,
        wary,
        plated,
        quick,
        hexed,
        wild,
        unerring,
        graze,
        fickle,
        defiant,
        health: 1 + stream.below(24),
        attack: stream.below(9),
        defence: stream.below(9),
        armour: stream.below(7),
        speed: stream.below(6),
        venom,
        brutal,
        keen: keen > 0,
        ward,
        ambush,
        wound_cap: (cap > 0).then_some(cap),
    }
}

fn matchups(count: usize) -> impl Iterator<Item = Matchup> {
    let mut stream = Seed(3).stream("matchups", 0);
    (0..count).map(move |_| Matchup {
        hero: any_fighter(&mut stream),
        foe: any_fighter(&mut stream),
    })
}

#[test]
fn odds_agree_with_a_plain_table_for_every_mix_of_traits() {
    for matchup in matchups(1200) {
        let (odds, (win, loss)) = (Odds::of(&matchup), plain_odds(&matchup));
        assert!(
            (odds.win - win).abs() < 1e-9,
            "{odds:?} against {win} for {matchup:?}"
        );
        assert!(
            (odds.loss - loss).abs() < 1e-7,
            "{odds:?} against {loss} for {matchup:?}"
        );
        // The rules' own figure, in integers, is the same but for rounding down.
        let short = win * f64::from(CERTAIN) - f64::from(matchup.chance());
        assert!((-0.02..1.0).contains(&short), "{short} for {matchup:?}");
    }
}

#[test]
fn the_dice_come_out_as_the_odds_say() {
    const FIGHTS: u32 = 1500;
    let mut dice = Seed(4).stream("dice", 0);
    for matchup in matchups(70) {
        let odds = Odds::of(&matchup);
        let (mut wins, mut lost) = (0, 0);
        for _ in 0..FIGHTS {
            let fight = matchup.fight(&mut dice);
            wins += u32::from(fight.verdict == Verdict::Won);
            lost += fight.health_lost;
            assert_eq!(
                fight.now().hero.health + fight.health_lost,
                matchup.hero.health
            );
        }
        let mean = |sum: u32| f64::from(sum) / f64::from(FIGHTS);
        assert!((mean(wins) - odds.win).abs() < 0.05, "{matchup:?}");
        assert!((mean(lost) - odds.loss).abs() < 0.8, "{matchup:?}");
    }
}

#[test]
fn the_dice_stop_at_the_first_setback_that_leaves_less_than_half() {
    let (mut dice, mut stops) = (Seed(6).stream("dice", 0), 0);
    for matchup in matchups(600) {
        let fight = matchup.fight_while_ahead(&mut dice);
        let chance = |struck: usize| Odds::of(&fight.after(struck)).win;
        // The two ambushes are one moment.
        let ambushes = fight
            .blows
            .iter()
            .filter(|blow| blow.speeds.is_none())
            .count();
        let falls_below_half = |struck: usize| {
            let before = if struck == ambushes { 0 } else { struck - 1 };
            chance(struck) < 0.5 - 1e-6 && chance(struck) < chance(before) - 2e-4
        };
        let last = fight.blows.len();
        assert!(!(ambushes.max(1)..last).any(falls_below_half), "{fight:?}");
        if fight.verdict == Verdict::Wavering {
            assert!(
                chance(last) < 0.5 && fight.now().hero.health > 0,
                "{fight:?}"
            );
            stops += 1;
        }
    }
    assert!(stops > 150, "{stops}");
}

#[test]
fn every_round_follows_the_rules_of_the_dice() {
    let plain = Fighter {
        health: 400,
        attack: 6,
        defence: 4,
        armour: 3,
        speed: 3,
        ..Fighter::default()
    };
    let fight = Matchup {
        hero: plain,
        foe: plain,
    }
    .fight(&mut Seed(5).stream("dice", 0));
    assert!(fight.blows.len() > 300);
    for blow in fight.blows {
        let (heros, foes) = blow.speeds.unwrap();
        assert_eq!(blow.by == Side::Hero, heros >= foes);
        assert_eq!(blow.armour.is_some(), blow.attack >= blow.defence);
        assert_eq!(
            blow.damage,
            blow.armour
                .map_or(0, |armour| blow.attack.saturating_sub(armour))
        );
    }
}

#[test]
fn traits_bend_the_other_sides_dice() {
    use Stat::*;
    let own = Stats::from_iter([
        (Health, 20),
        (Attack, 5),
        (Fury, 4),
        (Holy, 3),
        (Pierce, 9),
        (Snare, 2),
    ]);
    let other = Stats::from_iter([(Health, 9), (Armour, 4), (Speed, 5), (Undead, 1)]);
    let Matchup { hero, foe } = Matchup::new(&own, 10, &other);
    assert_eq!((hero.attack, foe.armour, foe.speed), (5 + 2 + 3, 0, 3));
}

#[test]
fn a_fight_that_cannot_end_is_a_stand_off_and_pays_nothing() {
    let mut game = set_up(&[("scenario", "stand_off")]);
    let before = hero(&game);
    assert_eq!(
        before.odds(&game.view().room.doors[0]),
        Odds {
            win: 0.0,
            death: 0.0,
            loss: 0.0,
            defeat: 0.0
        }
    );
    assert!(told(&mut game, Command::Open(0))[0].starts_with("A stand-off"));
    let after = hero(&game);
    assert_eq!(
        (after.health, after.experience, after.inventory),
        (before.health, 0, before.inventory)
    );
    assert_eq!(game.view().location.step, 2);
}

#[test]
fn a_draught_shows_in_the_odds_and_lasts_one_fight() {
    let mut game = set_up(&[("item", "fire_draught"), ("face", "cellar_rat")]);
    let (view, drink) = (game.view(), Command::Use(item("fire_draught")));
    let door = &view.room.doors[0];
    let foreseen = view.preview(drink).unwrap().hero.odds(door);
    assert!(foreseen.loss < view.hero.odds(door).loss);
    play(&mut game, drink);
    assert_eq!(hero(&game).odds(door), foreseen);
    play(&mut game, Command::Open(0));
    assert!(hero(&game).prepared.is_empty());
}

#[test]
fn the_chance_shown_never_flatters() {
    let odds = |win: f64| Odds {
        win,
        death: 1.0 - win,
        loss: 0.0,
        defeat: 1.0 - win,
    };
    let shown = [1.0, 0.9999, 0.99, 0.9899, 0.5, 0.004].map(|win| odds(win).percent());
    assert_eq!(shown, ["100%", "99.9%", "99.0%", "98%", "50%", "0%"]);
    assert_eq!(
        [0.995, 0.95, 0.7, 0.5].map(|win| odds(win).band()),
        [Band::Safe, Band::Fair, Band::Risky, Band::Deadly]
    );
}
