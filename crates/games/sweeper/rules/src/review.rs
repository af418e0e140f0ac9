//! Sweeper's part in a [review](engine::review). The deducer is sound but not complete, so a verdict says what the
//! hints can prove, and never that nothing more could be.

use engine::review::{FULL_WEIGHT, Kind, Verdict, Vitals, weight_of};
use engine::text::counted;

use crate::content::{Effect, Nature, Tile};
use crate::rules::planner::last_resort;
use crate::rules::{Action, Deducer, Depth, Event, Face, Sight, Sweeper};

/// A wasted heart is far short of a point of health.
const WEIGHT_OF_A_HEART: u32 = 4;

pub fn judge(known: &Sweeper, action: Action) -> Option<Verdict<Action>> {
    let sight = known.hall().sight();
    if known.in_lesson() || known.hall().ending().is_some() {
        return None;
    }
    match action {
        Action::LevelUp => waste(sight, "levelled up"),
        Action::Press(tile) if is_heal(sight, tile) => waste(sight, "took a heal"),
        Action::Press(tile) if fights(sight).any(|fight| fight == tile) => {
            let deducer = studied(sight, Depth::DEEPEST);
            match is_safe(sight, &deducer, tile) {
                true => deduction(sight, tile),
                false => risk(known, deducer, tile),
            }
        }
        _ => None,
    }
}

fn risk(known: &Sweeper, mut deducer: Deducer, tile: Tile) -> Option<Verdict<Action>> {
    let sight = known.hall().sight();
    let safe = fights(sight).filter(|tile| is_safe(sight, &deducer, *tile));
    let pickups = sight.occupied.iter().filter(|tile| sight.is_pickup(*tile));
    let mut better: Vec<Action> = safe.chain(pickups).map(Action::Press).collect();
    if sight.hero.hearts == 0 {
        better.extend(sight.hero.can_level_up().then_some(Action::LevelUp));
        better.extend(sight.item(&Effect::Heal).map(Action::Press));
    }
    let first = last_resort(sight, &mut deducer)?.action();
    better.retain(|action| *action != first);
    better.insert(0, first);

    let instead = match first {
        Action::Press(other) if fights(sight).any(|fight| fight == other) => {
            match deducer.costs(sight, other).worst() {
                0 => format!("tile {other} was sure to be free"),
                most => format!("tile {other} was sure to cost at most {most}"),
            }
        }
        Action::Press(other) => format!("tile {other} was safe to press"),
        _ => "you could have levelled up first".to_owned(),
    };
    let hearts = counted(sight.hero.means(), "heart");
    let is_certain = deducer.costs(sight, tile).best() > sight.hero.means();
    let (topic, played) = match is_certain {
        true => (
            "A deadly press",
            format!("Tile {tile} was sure to cost more than your {hearts}"),
        ),
        false => (
            "A needless risk",
            format!("With {hearts}, you pressed tile {tile}, which no hint could prove safe"),
        ),
    };
    let at_stake = (known.stage.as_ref()).map_or(FULL_WEIGHT, |stage| {
        weight_of(stage.tolls.deadly_press, stage.max_health)
    });
    Some(Verdict {
        kind: Kind::Mistake,
        topic,
        weight: if is_certain { at_stake } else { at_stake / 2 },
        text: format!("{played}, while {instead}."),
        played: format!("{played}."),
        better,
    })
}

/// A refill, while a fight that was sure to cost something could still be paid for.
fn waste(sight: &Sight, refill: &str) -> Option<Verdict<Action>> {
    let hearts = sight.hero.hearts;
    if hearts == 0 || sight.spare.is_some() {
        return None;
    }
    let deducer = studied(sight, Depth::DEEPEST);
    let costs = |tile: &Tile| deducer.costs(sight, *tile);
    let is_paid_for = |tile: &Tile| costs(tile).best() > 0 && costs(tile).worst() <= hearts;
    let mut payable: Vec<Tile> = fights(sight).filter(is_paid_for).collect();
    payable.sort_by_key(|tile| std::cmp::Reverse(costs(tile).best()));
    let dearest = payable.first()?;

    let played = format!("You {refill} with {} unspent", counted(hearts, "heart"));
    Some(Verdict {
        kind: Kind::Mistake,
        topic: "Wasted hearts",
        weight: WEIGHT_OF_A_HEART * u32::from(costs(dearest).best()),
        text: format!(
            "{played}, while the fight on tile {dearest} was sure to cost no more than that."
        ),
        played: format!("{played}."),
        better: payable.iter().copied().map(Action::Press).collect(),
    })
}

/// A safe press that plainer reasoning does not find.
fn deduction(sight: &Sight, tile: Tile) -> Option<Verdict<Action>> {
    let is_proved = |depth| is_safe(sight, &studied(sight, depth), tile);
    let (weight, means) = match () {
        () if is_proved(Depth::Numbers) => return None,
        () if is_proved(Depth::Tells) => (40, "the monsters' laws"),
        () if is_proved(Depth::Overlaps) => (80, "two numbers compared"),
        () => return None,
    };
    let text = format!("No one number showed tile {tile} to be safe, but {means} did.");
    let in_doubt = (sight.shape().beside(tile) & sight.hidden).len();
    Some(Verdict::remark(
        Kind::Best,
        "A hard deduction",
        weight + in_doubt,
        text,
    ))
}

fn studied(sight: &Sight, depth: Depth) -> Deducer {
    let mut deducer = Deducer::new(sight.plan.clone(), depth);
    deducer.study(sight);
    deducer
}

fn is_safe(sight: &Sight, deducer: &Deducer, tile: Tile) -> bool {
    deducer.costs(sight, tile).worst() <= sight.hero.means()
}

/// The tiles on which a press may start one.
fn fights(sight: &Sight) -> impl Iterator<Item = Tile> {
    let may_fight = |nature: &Nature| {
        !matches!(
            nature,
            Nature::Item(_) | Nature::Wall(_) | Nature::Burrower(_)
        )
    };
    let standing = sight
        .standing()
        .filter(move |(_, kind)| may_fight(&kind.nature));
    standing.map(|(tile, _)| tile).chain(sight.hidden.iter())
}

fn is_heal(sight: &Sight, tile: Tile) -> bool {
    let is_on_board = sight.shape().tiles.contains(tile);
    is_on_board
        && matches!(sight.face(tile), Face::Standing(kind) if kind.has_effect(&Effect::Heal))
}

pub fn look_back(events: &[Event]) -> Option<Verdict<Action>> {
    let spare = events.iter().find_map(|event| match event {
        Event::Swept { spare, .. } => Some(*spare),
        _ => None,
    })?;
    let text = format!(
        "You slew a hall's last monster, with {} to spare.",
        counted(spare, "heart")
    );
    Some(Verdict::remark(
        Kind::Best,
        "A clean sweep",
        spare.min(30),
        text,
    ))
}

pub fn sequel(events: &[Event]) -> Option<String> {
    events.iter().find_map(|event| match event {
        Event::Killed { by, .. } => Some(format!(
            "Your press found {}, which killed you.",
            by.with_article()
        )),
        Event::Slipped { by, .. } => Some(format!(
            "Your press found {}, which was too strong for you.",
            by.with_article()
        )),
        Event::Turned { .. } | Event::Fought { .. } | Event::Opened { .. } => {
            Some("You got away with it.".to_owned())
        }
        _ => None,
    })
}

/// Hearts are spent and refilled too often to tell a story.
pub fn vitals(sweeper: &Sweeper) -> Vitals {
    Vitals {
        label: "Score",
        value: sweeper.score(),
        faces_boss: false,
    }
}
