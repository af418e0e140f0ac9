//! The Warden's last phase.

use descent::controls::finale::{self as controls, Intent};
use descent::finale::{Action, Dir, Event, Finale, Landing, Point, Refusal, tile_id};
use engine::content::{self, Files, Source};
use engine::{
    Bot, BotSpec, Edition, Game, Modifiers, Moment, Options, Seat, Seed, StageEntry, Staged, Verb,
    harness,
};

const TWISTS: [&str; 4] = ["piercing", "restless", "lava", "parry"];
const NORTH: Action = Action::Move(Dir::North);
const EAST: Action = Action::Move(Dir::East);
const WEST: Action = Action::Move(Dir::West);
const HEALTH: u32 = 40;
const TOLL: u32 = 6;

type Ruleset = <Finale as Game>::Ruleset;

fn entry(twists: &[&str]) -> StageEntry {
    let with = |modifiers: Modifiers, twist: &&str| modifiers.with(twist, 1);
    StageEntry {
        health: HEALTH,
        max_health: HEALTH,
        modifiers: twists.iter().fold(Modifiers::default(), with),
        ..StageEntry::default()
    }
}

/// Sixteen seeds in a row bring every set of twists.
fn dealt(seed: u64) -> Finale {
    let chosen = (0..4).filter(|bit| seed >> bit & 1 == 1);
    let twists: Vec<&str> = chosen.map(|bit| TWISTS[bit]).collect();
    let ruleset = Edition::<Finale>::newest().ruleset();
    Finale::start_stage(ruleset, Seed(seed), &entry(&twists))
}

/// The real cycle, and two rounds of one board.
fn ruleset_of(board: &str) -> &'static Ruleset {
    let real = Edition::<Finale>::newest().spec().files[0];
    let (head, _) = real.text.split_once("rounds:").unwrap();
    let round = format!(r#"(sprite: "", slides: 1, boards: ["{board}", "{board}"])"#);
    let text = format!("{head}rounds: [{round}, {round}])");
    let source = Source {
        text: &text,
        ..real
    };
    content::load(&Files::default().with(&[source])).unwrap()
}

fn on(board: &str, twists: &[&str]) -> Finale {
    Finale::start_stage(ruleset_of(board), Seed(0), &entry(twists))
}

fn play(finale: &mut Finale, actions: &[Action]) -> Vec<Event> {
    let mut events = Vec::new();
    for action in actions {
        finale.apply(0, *action, &mut events).unwrap();
    }
    events
}

fn bot(name: &str, seed: u64) -> Box<dyn Bot<Finale>> {
    (BotSpec::named(name).unwrap().make)(Seed(seed).stream("bot", 0))
}

fn finish(finale: &mut Finale, bot: &mut dyn Bot<Finale>) {
    let mut turns = 0;
    while finale.outcome().is_none() {
        let action = bot.choose(Seat::new(finale, 0)).unwrap().action;
        play(finale, &[action]);
        turns += 1;
        assert!(turns < 200, "{}", finale.view());
    }
}

#[test]
fn every_board_is_proved_and_a_bad_one_is_caught() {
    let edition = Edition::<Finale>::newest();
    let faults = |ruleset| Finale::check_content(ruleset, edition.spec());
    assert_eq!(faults(edition.ruleset()), [""; 0]);
    let cornered = "....WW ...... ....o. ...... ...... ...... @.....";
    assert_eq!(faults(ruleset_of(cornered)).len(), 4);
}

#[test]
fn careful_wins_unharmed_under_any_twists() {
    for seed in 0..32 {
        let mut finale = dealt(seed);
        finish(&mut finale, &mut *bot("careful", seed));
        let exit = finale.stage_exit().unwrap();
        assert_eq!((exit.cleared, exit.health), (true, HEALTH), "seed {seed}");
    }
}

#[test]
fn hasty_pays_about_what_a_boss_should_cost() {
    let mut lost = 0;
    for seed in 0..32 {
        let mut finale = dealt(seed);
        finish(&mut finale, &mut *bot("hasty", seed));
        lost += HEALTH - finale.stage_health();
    }
    assert!((5..=11).contains(&(lost / 32)), "{lost}");
}

#[test]
fn records_replay() {
    let edition = Edition::<Finale>::newest();
    let record = harness::assert_finishes(edition, "hasty", Seed(u64::MAX), &Options::default());
    harness::assert_replays(edition, &record);
    harness::assert_resumes(edition, &record);
}

#[test]
fn previews_are_true_and_no_play_leaves_a_duel_that_cannot_be_won() {
    for seed in 0..16 {
        let (mut finale, mut stream) = (dealt(seed), Seed(seed).stream("test", 0));
        for _ in 0..30 {
            let verb = *stream.pick(Finale::VERBS).unwrap();
            if let (true, Ok(targets)) = (stream.percent(20), finale.targets(verb)) {
                finale.perform(0, verb, stream.pick(&targets).unwrap().id, &mut Vec::new());
            }
            let view = finale.view();
            if view.health <= view.toll || view.moves.is_empty() {
                break;
            }
            harness::assert_redaction_keeps_the_view(&finale);
            let preview = *stream.pick(&view.moves).unwrap();
            let events = play(&mut finale, &[preview.action]);
            assert_eq!(view.health - finale.stage_health(), preview.cost);
            let is_struck = |event: &Event| matches!(event, Event::Hurt(_) | Event::Warded);
            assert_eq!(events.iter().any(is_struck), preview.is_struck);
            if preview.slide.is_none() {
                assert_eq!(view.marks.contains(preview.to), preview.is_struck);
            }
        }
        for _ in 0..HEALTH {
            finale.perform(0, Verb::Heal, 0, &mut Vec::new());
        }
        finish(&mut finale, &mut *bot("careful", seed));
        assert!(finale.stage_exit().unwrap().cleared, "seed {seed}");
    }
}

#[test]
fn any_stone_that_may_be_destroyed_leaves_the_proof_standing() {
    for seed in 0..16 {
        let mut finale = dealt(seed);
        let mut careful = bot("careful", seed);
        while finale.view().hits < 2 {
            let action = careful.choose(Seat::new(&finale, 0)).unwrap().action;
            play(&mut finale, &[action]);
        }
        for target in finale.targets(Verb::Destroy).unwrap_or_default() {
            let mut blasted = finale.clone();
            blasted.perform(0, Verb::Destroy, target.id, &mut Vec::new());
            let mut stones = blasted.view().stones.iter();
            assert!(stones.all(|stone| tile_id(stone) != target.id));
            finish(&mut blasted, &mut *careful);
            assert_eq!(blasted.stage_health(), HEALTH);
        }
    }
}

const LINED_UP: &str = "...WW. ...... ...... ...o.. ...... o..@.. ......";

#[test]
fn a_hit_stops_the_blow_and_the_last_one_wins() {
    let mut finale = on(LINED_UP, &[]);
    play(&mut finale, &[Action::Wait]);
    assert_eq!(finale.stage_health(), HEALTH, "a stone shelters its row");
    let events = play(&mut finale, &[NORTH, NORTH]);
    let moments = [Moment::Harm, Moment::Clear, Moment::Feat, Moment::Opening];
    assert_eq!(finale.moments(&events), moments);

    let events = play(&mut finale, &[NORTH, NORTH]);
    let moments = [Moment::Clear, Moment::Flawless, Moment::Feat];
    assert_eq!(finale.moments(&events), moments);
    let exit = finale.stage_exit().unwrap();
    assert_eq!((exit.cleared, exit.health), (true, HEALTH - TOLL));
}

#[test]
fn each_twist_changes_its_rule() {
    let cost = |twists: &[&str], before: &[Action], action| {
        let mut finale = on(LINED_UP, twists);
        play(&mut finale, before);
        let moves = finale.view().moves;
        moves
            .iter()
            .find(|each| each.action == action)
            .unwrap()
            .cost
    };
    assert_eq!(cost(&[], &[], Action::Wait), 0);
    assert_eq!(cost(&["restless"], &[], Action::Wait), TOLL);
    assert_eq!(cost(&["piercing"], &[], Action::Wait), TOLL);
    assert_eq!(cost(&["piercing"], &[], WEST), 0);
    assert_eq!(cost(&[], &[Action::Wait, WEST], EAST), 0);
    assert_eq!(cost(&["lava"], &[Action::Wait, WEST], EAST), TOLL);

    let mut finale = on(LINED_UP, &["parry"]);
    let events = play(&mut finale, &[NORTH, NORTH]);
    let is_parry =
        |event: &Event| matches!(event, Event::Slid(it) if it.landing == Landing::Parried);
    assert!(events.iter().any(is_parry));
    assert_eq!(finale.view().hits, 0);
}

#[test]
fn pressure_scales_the_toll_and_the_last_point_ends_the_duel() {
    let under = |pressure| {
        let mut entry = entry(&["restless"]);
        entry.modifiers = entry.modifiers.with("pressure", pressure);
        Finale::start_stage(ruleset_of(LINED_UP), Seed(0), &entry)
    };
    let tolls = [-200, -50, 100].map(|pressure| under(pressure).view().toll);
    assert_eq!(tolls, [1, TOLL / 2, TOLL * 2]);
    let mut finale = under(2000);
    play(&mut finale, &[Action::Wait]);
    let exit = finale.stage_exit().unwrap();
    assert_eq!((exit.cleared, exit.health), (false, 0));
    assert!(finale.targets(Verb::Heal).is_err());
}

#[test]
fn a_stall_and_a_ward_spare_three_blows() {
    let mut finale = on(LINED_UP, &["restless"]);
    finale.perform(0, Verb::Stall, 0, &mut Vec::new());
    finale.perform(0, Verb::Ward, 0, &mut Vec::new());
    let events = play(&mut finale, &[Action::Wait; 4]);
    assert_eq!(finale.moments(&events), [Moment::Warded, Moment::Harm]);
}

#[test]
fn a_spoilt_board_is_set_back_after_the_screen_has_shown_the_slide() {
    let mut finale = on("...WW. ...... ...... ..@o.. ...... ...... ......", &[]);
    let before = finale.view();
    let events = play(&mut finale, &[EAST]);
    assert_eq!(finale.view().stones, before.stones);
    assert_eq!(finale.view().hero, before.hero);
    let shown = controls::aftermath(&before, &events).unwrap();
    assert_eq!(shown.hero, Point::new(3, 2));
    assert!(shown.stones.contains(Point::new(5, 2)));
}

#[test]
fn a_player_who_is_lost_is_shown_the_way() {
    let mut finale = on("..WW.. ...... ...o.. ...... ...o.. o..@.o ......", &[]);
    play(&mut finale, &[Action::Wait; 31]);
    assert_eq!(finale.view().hint, None);
    play(&mut finale, &[Action::Wait]);
    while let Some(hint) = finale.view().hint {
        play(&mut finale, &[hint]);
    }
    assert_eq!(finale.view().hits, 1);
}

#[test]
fn walls_and_wedged_stones_refuse() {
    let mut finale = on("WW.... ...... .o.... ...... ...... ...... ...oo@", &[]);
    let mut refusal = |action| finale.apply(0, action, &mut Vec::new());
    assert_eq!(refusal(EAST), Err(Refusal::Wall));
    assert_eq!(refusal(WEST), Err(Refusal::Wedged));
    assert_eq!(finale.actions(), [NORTH, Action::Wait]);
}

#[test]
fn only_a_touch_beside_the_hero_or_a_swipe_off_far_stones_moves() {
    let view = on(LINED_UP, &[]).view();
    let is_explained = |intent| matches!(intent, Intent::Explain(_));
    assert_eq!(controls::tap(&view, view.hero), Intent::Play(Action::Wait));
    assert_eq!(controls::tap(&view, Point::new(3, 3)), Intent::Play(NORTH));
    assert!(is_explained(controls::tap(&view, Point::new(3, 2))));
    let swipe = |x, y| controls::swipe(&view, Point::new(x, y), Dir::North);
    assert_eq!(swipe(5, 5), Intent::Play(NORTH));
    assert!(is_explained(swipe(3, 2)));
}
