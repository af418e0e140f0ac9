//! The second edition as a stage.

use cards::content::{Gauntlet, Rule};
use cards::{Action, Cards, Event, Intent, Prompt, Refusal, Tile};
use engine::harness::assert_redaction_keeps_the_view;
use engine::{
    BotSpec, Digest, Game, KitPiece, Modifiers, Moment, Seat, Seed, StageEntry, StageExit, Staged,
    Verb,
};

use crate::SECOND;
use crate::previews::check;

fn table() -> &'static Gauntlet {
    SECOND.ruleset().gauntlet.as_ref().unwrap()
}

fn entry(modifiers: &[(&str, i32)]) -> StageEntry {
    let add = |all: Modifiers, (name, amount): &(&str, i32)| all.with(name, *amount);
    StageEntry {
        health: 34,
        max_health: 40,
        length: 2,
        depth: 3,
        modifiers: modifiers.iter().fold(Modifiers::default(), add),
        ..StageEntry::default()
    }
}

fn start(seed: u64, entry: &StageEntry) -> Cards {
    Cards::start_stage(SECOND.ruleset(), Seed(seed), entry)
}

fn piece(id: &str, traits: &[&str]) -> KitPiece {
    KitPiece {
        id: id.to_owned(),
        traits: traits.iter().map(|name| (*name).to_owned()).collect(),
    }
}

fn act(game: &mut Cards, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(0, action, &mut events).unwrap();
    events
}

/// On its first target.
fn perform(game: &mut Cards, verb: Verb) -> Vec<Event> {
    let (target, mut events) = (game.targets(verb).unwrap()[0].id, Vec::new());
    game.perform(0, verb, target, &mut events);
    events
}

fn clear_room(game: &mut Cards) -> Vec<Moment> {
    let mut events = Vec::new();
    while game.targets(Verb::Destroy).is_ok() {
        events.extend(perform(game, Verb::Destroy));
    }
    game.moments(&events)
}

fn clear_stage(mut game: Cards) -> StageExit {
    while game.outcome().is_none() {
        clear_room(&mut game);
        act(&mut game, Action::Skip);
    }
    game.stage_exit().unwrap()
}

fn digest(game: &Cards) -> u64 {
    let mut digest = Digest::default();
    game.digest(&mut digest);
    digest.finish()
}

/// `watch` is shown each of `careful`'s actions: the game before it, its events and the game after.
fn play_out(
    mut game: Cards,
    mut watch: impl FnMut(&Cards, Action, &[Event], &mut Cards),
) -> StageExit {
    let mut bot = (BotSpec::<Cards>::named("careful").unwrap().make)(Seed(0).stream("bot", 0));
    for _ in 0..1000 {
        assert_eq!(game.stage_exit().is_some(), game.outcome().is_some());
        if let Some(exit) = game.stage_exit() {
            return exit;
        }
        let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
        let before = game.clone();
        let events = act(&mut game, action);
        watch(&before, action, &events, &mut game);
    }
    panic!("it is stuck:\n{}", game.view())
}

fn play(seed: u64, entry: &StageEntry) -> StageExit {
    play_out(start(seed, entry), |_, _, _, _| {})
}

#[test]
fn with_any_twists_and_verbs_a_stage_ends_and_its_previews_and_moments_are_true() {
    let twists = &table().twists;
    let mut met = Vec::new();
    for seed in 0..45 {
        let stream = &mut Seed(seed).stream("journey", 0);
        let mut modifiers = vec![("deck", seed as i32 % 3), ("boss", stream.roll(-4..=4))];
        modifiers.extend((twists.iter()).map(|twist| (twist.id.as_str(), stream.roll(-2..=1))));
        let entry = StageEntry {
            length: stream.roll(1..=3) as u32,
            depth: 1 + seed as u32 / 3,
            picks: stream.roll(0..=2) as u32,
            ..entry(&modifiers)
        };
        let exit = play_out(start(seed, &entry), |before, action, events, game| {
            if before.view().prompt.is_none() {
                check(before, action, events, game);
            }
            let moments = game.moments(events);
            let has_healed = events.iter().any(|event| matches!(event, Event::Healed(_)));
            let has_lost = game.stage_health() < before.stage_health();
            assert!(has_healed || moments.contains(&Moment::Harm) == has_lost);
            met.extend(moments);

            let verb = *stream.pick(Cards::VERBS).unwrap();
            if stream.percent(12) && game.targets(verb).is_ok() {
                assert_eq!(game.redacted().targets(verb), game.targets(verb));
                let before = digest(game);
                assert!(!perform(game, verb).is_empty());
                assert_ne!(digest(game), before, "{verb:?}");
                assert_redaction_keeps_the_view(game);
            }
        });
        assert_eq!(exit.cleared, exit.health > 0);
        assert!(exit.finds.len() as u32 <= u32::from(table().picks) + entry.picks);
    }
    assert!(Cards::MOMENTS.iter().all(|moment| met.contains(moment)));
}

#[test]
fn every_modifier_changes_a_stage() {
    let course = |modifiers: &[(&str, i32)]| {
        let mut digests = Vec::new();
        let exits = [1, 2, 3].map(|seed| {
            let game = start(seed, &entry(modifiers));
            play_out(game, |_, _, _, game| digests.push(digest(game)))
        });
        (digests, exits)
    };
    let plain = course(&[]);
    let own = Cards::MODIFIERS.iter().skip_while(|name| **name != "deck");
    for name in own.chain(&["damage", "shield", "gold"]) {
        let amount = if matches!(*name, "gold" | "pressure") {
            50
        } else {
            2
        };
        assert!(course(&[(name, amount)]) != plain, "{name}");
    }
}

#[test]
fn the_kit_comes_back_with_its_upgrades_and_without_what_was_lent() {
    let kit = vec![
        piece("card.slash", &["level2", "wide"]),
        piece("card.knife", &[]),
    ];
    let strays = [piece("card.nothing", &[]), piece("card.rope", &[])];
    let entry = StageEntry {
        kit: [&kit[..], &strays].concat(),
        length: 1,
        ..entry(&[("mail", 1), ("debts", 1)])
    };
    let game = start(1, &entry);
    assert_eq!(game.view().powers[0].name(), "Mail");
    let exit = clear_stage(game);
    let gold = table().gold as u32 * u32::from(table().rooms[1]);
    assert_eq!((exit.kit, exit.health, exit.gold), (kit, 34, gold));
}

#[test]
fn a_kit_with_no_attack_is_given_the_starting_deck() {
    let entry = StageEntry {
        kit: vec![piece("card.salve", &[])],
        ..entry(&[("deck", 2)])
    };
    let deck = start(1, &entry).view().deck();
    assert_eq!(deck.len(), 11);
    assert!(deck.iter().any(|card| card.name() == "Terrier"));
}

#[test]
fn owed_picks_come_before_play_and_a_pick_leads_to_the_next_room() {
    let mut game = start(
        2,
        &StageEntry {
            picks: 2,
            ..entry(&[])
        },
    );
    for _ in 0..2 {
        assert!(matches!(game.view().prompt, Some(Prompt::Offer(_))));
        act(&mut game, Action::Skip);
    }
    assert_eq!((game.view().prompt, game.view().depth.0), (None, 1));
    assert!(clear_room(&mut game).ends_with(&[Moment::Clear, Moment::Flawless]));
    let events = act(&mut game, Action::Skip);
    assert_eq!(game.moments(&events), [Moment::Opening]);
    assert_eq!(game.view().depth, (2, table().rooms[2]));
}

#[test]
fn a_boss_cannot_be_destroyed_and_the_last_offers_no_card() {
    let mut game = start(3, &entry(&[("boss", 4), ("damage", 10)]));
    clear_room(&mut game);
    act(&mut game, Action::Skip);
    let boss = game.view().enemies[0].clone();
    assert_eq!(boss.breed.id, "dealer");
    assert!(game.targets(Verb::Destroy).is_err());
    game.perform(0, Verb::Destroy, boss.id, &mut Vec::new());
    assert_eq!(game.view().enemies, [boss]);
    let exit = play_out(game, |_, _, _, game| assert_eq!(game.view().prompt, None));
    assert!(exit.cleared);
}

#[test]
fn each_ward_cancels_one_loss() {
    let mut game = start(4, &entry(&[]));
    perform(&mut game, Verb::Ward);
    perform(&mut game, Verb::Ward);
    let mut moments = Vec::new();
    while !moments.contains(&Moment::Harm) {
        assert_eq!(game.stage_health(), 34);
        let events = act(&mut game, Action::Wait);
        moments.extend(game.moments(&events));
    }
    moments.retain(|moment| *moment != Moment::Kill);
    assert_eq!(moments[..3], [Moment::Warded, Moment::Warded, Moment::Harm]);
}

#[test]
fn a_deck_that_is_face_up_deals_what_it_shows() {
    let mut game = start(5, &entry(&[]));
    assert!(game.view().stage.unwrap().draws.is_empty());
    perform(&mut game, Verb::Reveal);
    let draws = game.view().stage.unwrap().draws;
    perform(&mut game, Verb::Redeal);
    let hand: Vec<_> = game.view().hand.into_iter().flatten().collect();
    assert_eq!(hand, draws[..4]);
}

#[test]
fn a_stall_costs_every_enemy_its_turns() {
    let mut game = start(6, &entry(&[]));
    perform(&mut game, Verb::Stall);
    let stunned = |game: &Cards| -> Vec<bool> {
        let enemies = game.view().enemies.into_iter();
        enemies
            .map(|enemy| matches!(enemy.intent, Intent::Stunned(_)))
            .collect()
    };
    for _ in 0..table().stall {
        assert!(!stunned(&game).contains(&false));
        assert_eq!(act(&mut game, Action::Wait), [Event::Waited]);
    }
    assert!(!stunned(&game).contains(&true));
}

#[test]
fn lava_gives_a_turn_to_step_out_of_it() {
    let lava = table().twists.iter().find(|twist| twist.id == "lava");
    let Rule::Lava { first, toll, .. } = lava.unwrap().rule else {
        panic!("the twist has another rule")
    };
    let mut game = start(7, &entry(&[("lava", 1)]));
    for _ in 1..first {
        act(&mut game, Action::Wait);
    }
    assert_eq!(game.view().forewarning(), "The lava rises after this turn.");
    let events = act(&mut game, Action::Wait);
    assert!(
        !events
            .iter()
            .any(|event| matches!(event, Event::Suffered { .. }))
    );
    assert_eq!(game.view().tile(game.view().hero.at), Tile::Lava);
    perform(&mut game, Verb::Stall);
    let health = game.stage_health();
    act(&mut game, Action::Wait);
    assert_eq!(game.stage_health(), health - toll as u32);
}

#[test]
fn a_twist_states_what_it_costs() {
    for twist in &table().twists {
        let stated = match twist.rule {
            Rule::Lava { toll, burn, .. } => format!("you {toll} health, and an enemy {burn}."),
            Rule::Renege(fine) => format!("costs {fine} health."),
            _ => continue,
        };
        assert!(twist.text.ends_with(&stated), "{}", twist.text);
    }
}

#[test]
fn a_reshuffle_costs_the_stages_own_toll_unless_it_is_free() {
    let shown = |free| start(7, &entry(&[("free_shuffle", free)])).view().toll;
    assert_eq!([0, 1].map(shown), [table().toll, 0]);
}

#[test]
fn a_pin_moves_on_every_three_turns() {
    let mut game = start(8, &entry(&[("cobwebs", 1)]));
    for slot in [0, 0, 0, 1] {
        let refused = game.apply(0, Action::Discard(slot), &mut Vec::new());
        assert_eq!(refused, Err(Refusal::Pinned));
        act(&mut game, Action::Wait);
    }
}

#[test]
fn shield_that_is_left_at_the_end_leaks() {
    for shield in [0, 1] {
        let game = start(
            9,
            &StageEntry {
                length: 1,
                ..entry(&[("shield", shield)])
            },
        );
        assert_eq!(clear_stage(game).leaks, shield > 0);
    }
}

#[test]
fn pressure_costs_health() {
    let left = |pressure| -> u32 {
        let exits = (0..12).map(|seed| play(seed, &entry(&[("pressure", pressure)])));
        exits.map(|exit| exit.health).sum()
    };
    assert!(left(200) < left(0));
}
