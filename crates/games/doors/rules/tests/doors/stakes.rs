//! Candles, the pot, nerve and bosses.

use doors::{Action, Command, DEPTHS, Door, Doors, Event, Prompt, Rank, Refusal, Stat, Verdict};
use engine::{Game, harness};

use crate::support::second::{camp_door, fought, ruleset, set_up};
use crate::support::{cheat, hero, play, refusal, run, told};

const HOUND: [(&str, &str); 2] = [("face", "gaol_hound"), ("pot", "30")];
const SPIDER: [(&str, &str); 2] = [("face", "cask_spider"), ("pot", "30")];
const LAIR: [(&str, &str); 2] = [("scenario", "boss"), ("pot", "30")];

fn position(game: &Doors) -> (u32, u32) {
    (game.view().location.depth, game.view().location.step)
}

#[test]
fn a_loss_snuffs_a_candle_spills_the_pot_and_heals() {
    let (before, after) = fought(&HOUND, &[Verdict::Lost]);
    let view = before.view();
    assert_eq!(view.odds(&view.room.doors[0]).death, 0.0);
    let hero = hero(&after);
    assert_eq!(
        (hero.candles, hero.pot, hero.health),
        (2, 0, hero.most_health())
    );
    assert_eq!((after.outcome(), position(&after)), (None, (1, 2)));
}

#[test]
fn the_last_candle_ends_the_run_and_its_door_says_so() {
    let (before, after) = fought(
        &[("face", "gaol_hound"), ("candles", "1")],
        &[Verdict::Lost],
    );
    let view = before.view();
    let odds = view.odds(&view.room.doors[0]);
    assert!((odds.win + odds.death - 1.0).abs() < 1e-9 && odds.death > 0.1);
    assert_eq!(after.outcome().unwrap().cause, "slain by the gaol hound");
    assert_eq!(hero(&after).candles, 0);
}

#[test]
fn a_door_adds_its_risk_times_the_streak_and_a_safe_one_nothing() {
    let (mut safe, mut streaks) = (0, 0);
    for seed in 1..=6 {
        harness::watch_bot(run(2, seed, &[]), "simple", 200, |before, _, _, after| {
            let view = after.view();
            let is_fresh = position(before) != position(after) && view.prompt().is_none();
            for foe in view
                .room
                .doors
                .iter()
                .filter_map(Door::foe)
                .filter(|_| is_fresh)
            {
                let percent = (view.hero.against(&foe.stats).chance() / 100).cast_signed();
                let bonus = 100 + view.hero.stats()[Stat::Greed] + 50 * foe.stats[Stat::Clinging];
                let worth = f64::from((100 - percent) * (2 + view.hero.streak) * bonus) / 200.0;
                if percent >= 90 {
                    assert_eq!(foe.pays, 0);
                    safe += 1;
                } else {
                    assert!((f64::from(foe.pays) - worth).abs() < 2.0, "{foe:?}");
                    streaks += i32::from(view.hero.streak > 0);
                }
            }
        });
    }
    assert!(safe > 20 && streaks > 20);
}

#[test]
fn a_hero_who_has_outgrown_a_room_is_still_offered_one_real_bet() {
    let cheats = [
        ("item", "giants_trews"),
        ("item", "portcullis"),
        ("item", "needle"),
        ("deal", ""),
    ];
    let room = set_up(&cheats).view().room;
    let foes = || room.doors.iter().filter_map(Door::foe);
    let dire: Vec<_> = foes().filter(|foe| foe.stats[Stat::Dire] > 0).collect();
    assert!(dire.len() == 1 && dire[0].pays >= 16, "{room:?}");
    assert_eq!(foes().filter(|foe| foe.pays > 0).count(), 1);
}

#[test]
fn a_safe_win_grows_neither_the_pot_nor_the_streak() {
    let (_, after) = fought(
        &[("preset", "even"), ("face", "cellar_rat"), ("pot", "30")],
        &[Verdict::Won],
    );
    assert_eq!((hero(&after).pot, hero(&after).streak), (30, 0));
}

#[test]
fn what_a_door_adds_is_fixed_when_it_is_dealt() {
    let cheats = [("face", "cask_spider"), ("preset", "titan")];
    let (before, after) = fought(&cheats, &[Verdict::Won]);
    let pays = before.view().room.doors[0].foe().unwrap().pays;
    assert!(pays > 10);
    assert_eq!((hero(&after).pot, hero(&after).streak), (pays, 1));
}

#[test]
fn when_the_dice_stop_there_are_two_answers_and_fleeing_keeps_the_candle() {
    let (_, mut game) = fought(&SPIDER, &[Verdict::Wavering]);
    let view = game.view();
    assert!(view.nerve_odds().unwrap().win < 0.5);
    assert_eq!(game.actions(), [Action::FightOn, Action::Flee]);
    assert_eq!(refusal(&mut game, Command::Open(0)), Refusal::InFight);
    play(&mut game, Command::Flee);
    let hero = hero(&game);
    assert_eq!((hero.candles, hero.pot), (3, 0));
    assert!((view.health()..hero.most_health()).contains(&hero.health));
    assert_eq!(position(&game), (1, 2));
    assert_eq!(refusal(&mut game, Command::Flee), Refusal::NoFight);
}

#[test]
fn fighting_on_goes_to_the_end() {
    let (before, won) = fought(&SPIDER, &[Verdict::Wavering, Verdict::Won]);
    assert_eq!(
        hero(&won).pot,
        30 + before.view().room.doors[0].foe().unwrap().pays
    );
    assert!(won.view().gambles().last().unwrap().was_tested);
    let (_, lost) = fought(&SPIDER, &[Verdict::Wavering, Verdict::Lost]);
    assert_eq!(hero(&lost).candles, 2);
}

#[test]
fn there_is_no_fleeing_a_boss_or_a_monster_that_clings() {
    for seed in 1..=40 {
        for monster in ["gaol_hound", "cellarer"] {
            let mut game = run(2, seed, &[]).game().clone();
            cheat(&mut game, "face", monster);
            play(&mut game, Command::Open(0));
            assert_ne!(game.view().prompt(), Some(Prompt::Nerve));
        }
    }
}

#[test]
fn a_boss_is_fought_until_it_is_beaten_and_keeps_half_its_wounds() {
    let (before, after) = fought(&[LAIR[0], ("item", "owl_quill")], &[Verdict::Lost]);
    assert_eq!((position(&after), hero(&after).candles), ((1, 7), 2));
    let [first, second] = [&before, &after].map(|game| game.view().boss().unwrap());
    let (whole, left) = (first.stats[Stat::Health], second.stats[Stat::Health]);
    let Event::Fought { fight, .. } = &play(&mut before.clone(), Command::Open(0))[1] else {
        panic!("a fight follows the door");
    };
    let wounds = whole - fight.now().foe.health.cast_signed();
    assert_eq!(
        (second.monster, left),
        (first.monster, whole - (wounds + 1) / 2)
    );
    assert_eq!(after.actions(), [Action::Open(0)]);
    assert_eq!(after.resign().score, before.resign().score);
}

#[test]
fn a_beaten_boss_relights_a_candle_and_leaves_a_camp_on_the_next_depth() {
    let (before, after) = fought(&[LAIR[0], LAIR[1], ("candles", "1")], &[Verdict::Won]);
    let pays = before.view().room.doors[0].foe().unwrap().pays;
    let (view, hero) = (after.view(), hero(&after));
    assert_eq!((hero.candles, hero.pot, hero.coins), (2, 0, 30 + pays));
    assert_eq!(
        (view.prompt(), view.is_at_camp()),
        (Some(Prompt::Pick), true)
    );
    assert_eq!(view.boss().unwrap().monster.depth, 2);
}

#[test]
fn the_boss_that_is_shown_is_the_one_that_is_met_at_the_odds_shown() {
    let mut game = set_up(&[("scenario", "last_gasp"), ("scenario", "starving")]);
    let (boss, odds) = (
        game.view().boss().unwrap(),
        game.view().boss_odds().unwrap(),
    );
    while !game.view().faces_boss() {
        let camp = camp_door(&game);
        play(&mut game, camp);
    }
    let view = game.view();
    assert_eq!(view.room.doors[0].foe().unwrap().monster, boss.monster);
    assert_eq!(view.odds(&view.room.doors[0]), odds);
}

#[test]
fn each_depth_of_each_world_has_two_bosses() {
    for world in &ruleset().worlds {
        for depth in 1..=DEPTHS {
            let natives = ruleset()
                .monsters
                .iter()
                .filter(|monster| monster.lives_at(world, depth));
            let bosses = natives.filter(|monster| monster.rank == Rank::Boss && !monster.hidden);
            assert!(bosses.count() >= 2);
        }
    }
}

#[test]
fn a_drink_heals_after_a_hard_win() {
    let (mut game, _) = fought(&SPIDER, &[Verdict::Wavering, Verdict::Won]);
    play(&mut game, Command::Open(0));
    let third = (hero(&game).most_health() * 33 + 50) / 100;
    assert!(
        told(&mut game, Command::FightOn).contains(&format!("You take a drink and heal {third}."))
    );

    let mut dry = fought(
        &[SPIDER[0], ("scenario", "starving")],
        &[Verdict::Wavering, Verdict::Won],
    )
    .0;
    play(&mut dry, Command::Open(0));
    assert!(
        !told(&mut dry, Command::FightOn)
            .concat()
            .contains("You take a drink")
    );
}

#[test]
fn the_key_still_opens_the_other_ending() {
    let mut game = set_up(&[("scenario", "hidden_door"), ("preset", "titan")]);
    let keeper = game
        .view()
        .room
        .doors
        .iter()
        .position(|door| door.foe().is_some());
    play(&mut game, Command::Open(keeper.unwrap() as u8));
    assert_eq!(
        game.outcome().unwrap().cause,
        "became the keeper of the doors"
    );
}
