//! What was shown is what happened, in both editions and in a den.

use cards::{Action, Cards, Event, Hit, Preview, Tile, View};
use engine::harness::{assert_redaction_keeps_the_view, watch_bot};
use engine::{BotSpec, Difficulty, Game, Modifiers, Options, Run, Seat, Seed, StageEntry, Staged};

use crate::drafted::random_deck;
use crate::{FIRST, SECOND, ruleset};

/// Says whether the turn was held against its preview. A preview knows nothing of what is out of sight,
/// so a turn in which an unseen enemy takes part, or which shows new ground, is passed over.
pub fn check(before: &Cards, action: Action, events: &[Event], after: &Cards) -> bool {
    let (view, next) = (before.view(), after.view());
    let preview = view.preview(action).expect("the action is legal");
    if !view.is_hunted || !view.is_drafted() && involves_the_unseen(&view, events, &next) {
        return false;
    }
    let gained = |event: &Event| match event {
        Event::Healed(amount) => *amount,
        Event::Reshuffled { toll } => -toll,
        _ => 0,
    };
    let gained: i32 = events.iter().map(gained).sum();
    let expected = (view.hero.health + gained - preview.loss.health).max(0);
    assert_eq!(next.hero.health, expected, "{action}\n{view}\n{events:?}");
    assert_eq!(next.hero.health == 0, preview.loss.is_fatal);
    assert_eq!(next.turn == view.turn, preview.is_quick, "{action}\n{view}");

    let toll = events.iter().find_map(|event| match event {
        Event::Reshuffled { toll } => Some(*toll),
        _ => None,
    });
    // In the first edition, a dead enemy's loot can put a reshuffle off.
    if next.finds.len() == view.finds.len() {
        assert_eq!(toll.unwrap_or(0), preview.loss.toll, "{action}\n{view}");
    }
    check_enemies(&view, &preview, events, &next);
    true
}

fn check_enemies(view: &View, preview: &Preview, events: &[Event], next: &View) {
    for enemy in &view.enemies {
        let hits = preview.hits.iter().chain(&preview.later);
        let hits: Vec<&Hit> = hits.filter(|hit| hit.enemy == enemy.id).collect();
        let mended = events.iter().map(|event| match event {
            Event::Mended { foe, amount } if foe.id == enemy.id => *amount,
            _ => 0,
        });
        let shown: i32 = hits.iter().map(|hit| hit.damage).sum();
        let left = enemy.health + mended.sum::<i32>() - shown;
        match next.enemies.iter().find(|other| other.id == enemy.id) {
            Some(survivor) => assert_eq!(survivor.health, left, "{view}\n{events:?}"),
            None => assert!(left > 0 || hits.iter().any(|hit| hit.kills)),
        }
    }
}

fn involves_the_unseen(view: &View, events: &[Event], next: &View) -> bool {
    let is_unseen = |id| view.enemies.iter().all(|enemy| enemy.id != id);
    let acts = events.iter().any(|event| match event {
        Event::Attacked { foe, .. } | Event::Hit { foe, .. } => is_unseen(foe.id),
        Event::Mended { .. } => true,
        _ => false,
    });
    let appears = next.enemies.iter().any(|enemy| is_unseen(enemy.id));
    acts || appears || next.visible.iter().any(|at| view.tile(at) == Tile::Unknown)
}

fn checked_turns(run: Run<Cards>, bot: &str) -> u32 {
    let mut checked = 0;
    watch_bot(run, bot, 700, |before, action, events, after| {
        checked += u32::from(check(before, *action, events, after));
        if before.view().turn % 16 == 0 {
            assert_redaction_keeps_the_view(before);
        }
    });
    checked
}

#[test]
fn every_turn_of_a_barred_room_is_as_its_preview_said() {
    let mut checked = 0;
    for seed in 0..30 {
        let stream = &mut Seed(seed).stream("deck", 0);
        let options = Options::default().with("deck", &random_deck(SECOND, stream, 8..=16));
        let run = Run::under(SECOND, Seed(seed), &options).unwrap();
        checked += checked_turns(run, ["careful", "random"][seed as usize % 2]);
    }
    assert!(checked > 3000, "{checked}");
}

#[test]
fn a_turn_in_the_open_is_as_its_preview_said_of_all_in_sight() {
    let mut checked = 0;
    for seed in 0..10 {
        let run = Run::under(FIRST, Seed(seed), &Options::default().with("size", "small"));
        checked += checked_turns(run.unwrap(), ["careful", "random"][seed as usize % 2]);
    }
    assert!(checked > 400, "{checked}");
}

#[test]
fn a_den_s_previews_count_armour_of_either_sign_a_shield_and_thorns() {
    let mut checked = 0;
    for seed in 0..12 {
        let modifiers = Modifiers::default().with("armour", [-2, 2][seed as usize % 2]);
        let entry = StageEntry {
            health: 30,
            max_health: 30,
            length: 2,
            depth: 8,
            difficulty: Difficulty::Hard,
            modifiers: modifiers.with("shield", 6).with("thorns", 2),
            ..StageEntry::default()
        };
        let mut game = Cards::start_stage(ruleset(), Seed(seed), &entry);
        let mut bot =
            (BotSpec::<Cards>::named("careful").unwrap().make)(Seed(seed).stream("bot", 0));
        while game.outcome().is_none() {
            let (before, mut events) = (game.clone(), Vec::new());
            let action = bot.choose(Seat::new(&game, 0)).unwrap().action;
            game.apply(0, action, &mut events).unwrap();
            checked += u32::from(check(&before, action, &events, &game));
            assert_redaction_keeps_the_view(&game);
        }
    }
    assert!(checked > 150, "{checked}");
}
